#include "core/words/amulet/identifyadvice.h"

#include "core/amulet/entries.h"
#include "core/words/format.h"

#include <algorithm>

namespace yendor::amulet::words {
namespace {

IdentifyAdvice identifyAdviceClash(const Board& board, const Deductions& deductions)
{
    const Deduction& deduction = deductions.chosen;
    const Ruleset ruleset = deductions.ruleset;
    IdentifyAdvice advice{Tone::Warning, Text::tr("These cannot all be true"), {Text::tr("Withdraw or correct one.")}};
    if (deduction.clash.size() > ordinaryKinds(ruleset.version).size()
        && std::ranges::any_of(deduction.clash, [](const Clue& clue) { return !clue.look.appearance; })) {
        advice.details << Text::tr("%1 has only %2 appearances. Say which one each label or identified type has.")
                              .arg(versionName(ruleset.version), format::number(ordinaryKinds(ruleset.version).size()));
    }
    QStringList clues;
    for (const Clue& clue : deduction.clash) {
        QStringList allowed;
        for (const Kind kind : clue.weights.ranked()) {
            allowed << shortName(kind);
        }
        clues << clueText(clue, board);
        advice.working << Text::tr("%1 allows only: %2.").arg(clues.last(), allowed.join(", "));
    }
    constexpr qsizetype mostLines = 4;
    advice.details << (clues.size() > mostLines ? QStringList{clues.join("; ")} : clues);
    if (deductions.byGame().clash.isEmpty()) {
        advice.details << Text::tr("They clash only by the spoiler's rules. In the game a bad amulet can be blessed.");
    }
    advice.working << Text::tr("Each appearance has one type, and no two have the same.");
    return advice;
}

struct StanceWords {
    QString brief;
    QString headline;
    QString reason;
};

StanceWords mayKillWords(const SpecimenVerdict& verdict)
{
    const QString risk = format::percent(verdict.outcomes.strangled, 0);
    if (verdict.specimen.status() == Buc::Cursed) {
        return {Text::tr("Do not wear"), Text::tr("Do not wear it"),
                Text::tr("It is cursed, and %1 of such amulets strangle you.").arg(risk)};
    }
    return {Text::tr("Test it first"), Text::tr("Do not wear it yet"),
            (verdict.outcomes.worstCase ? Text::tr("It may well be cursed, and %1 of such amulets strangle you.")
                                        : Text::tr("Untested, %1 of such amulets strangle you and will not come off."))
                .arg(risk)};
}

StanceWords mayStickWords(const SpecimenVerdict& verdict)
{
    if (verdict.specimen.status() == Buc::Cursed) {
        return {Text::tr("Cursed"), Text::tr("Uncurse it first"),
                Text::tr("It will not strangle you, but you could not take it off.")};
    }
    return {Text::tr("May stick"), Text::tr("It may stick"),
            verdict.outcomes.worstCase ? Text::tr("It will not strangle you, but it may well be cursed.")
                                       : Text::tr("It will not strangle you, but %1 of such amulets will not come off.")
                                             .arg(format::percent(verdict.outcomes.stuck, 0))};
}

StanceWords stanceWords(const SpecimenVerdict& verdict)
{
    const Verdict& outcomes = verdict.outcomes;
    const QString tryIt = Text::tr("Try it on");
    const QString worn = Text::tr("Worn");
    switch (verdict.stance) {
    case Stance::Destroyed: return {Text::tr("Gone"), Text::tr("It is gone"), Text::tr("What it showed still counts.")};
    case Stance::Strangles:
        return {Text::tr("Strangles"), verdict.specimen.worn ? Text::tr("Get it off") : Text::tr("Never put it on"),
                Text::tr("It is an amulet of strangulation.")};
    case Stance::WornAndStuck:
        return {Text::tr("Stuck on"), Text::tr("It is stuck on"), Text::tr("It is cursed. Uncurse it to take it off.")};
    case Stance::WornAndMayStick:
        return {worn, Text::tr("You are wearing it"), Text::tr("Try taking it off, to learn whether it is cursed.")};
    case Stance::Worn: return {worn, Text::tr("You are wearing it"), Text::tr("It is not cursed, so it comes off.")};
    case Stance::MayKill: return mayKillWords(verdict);
    case Stance::MayStick: return mayStickWords(verdict);
    case Stance::MayChoke:
        return {Text::tr("Try with care"), Text::tr("Try it on, with care"),
                Text::tr("It is not cursed, so it comes off. If it constricts, take it off (R) at once.")};
    case Stance::NothingGood:
        return {Text::tr("No use"), Text::tr("Not worth wearing"),
                Text::tr("It will not strangle you or stick, but it is nothing good.")};
    case Stance::LikelyNaps:
        return {Text::tr("Likely naps"), Text::tr("Probably restful sleep (%1)").arg(format::percent(outcomes.naps, 0)),
                Text::tr("It comes off.")};
    case Stance::MayNap:
        if (outcomes.genderChange <= 0) { // putting it on has nothing more to show
            return {Text::tr("May nap"), Text::tr("It may put you to sleep"),
                    Text::tr("It comes off, and will not strangle you. %1 of such amulets cause naps.")
                        .arg(format::percent(outcomes.naps, 0))};
        }
        return {tryIt, tryIt, Text::tr("It comes off, but it may put you to sleep now and then.")};
    case Stance::MayChangeGender:
        return {tryIt, tryIt, Text::tr("It will not strangle you or stick, but it may change your gender.")};
    case Stance::Safe: break;
    }
    return {Text::tr("Safe"), Text::tr("Safe to put on"), Text::tr("It will not strangle you or stick.")};
}

QString outcomesLine(const Verdict& verdict)
{
    return Text::tr("Put on: strangles and sticks %1, strangles but comes off %2, another that sticks %3, naps %4, "
                    "gender change %5, something good %6.")
        .arg(format::percent(verdict.strangled), format::percent(verdict.scare), format::percent(verdict.stuck),
             format::percent(verdict.naps), format::percent(verdict.genderChange), format::percent(verdict.good));
}

QString testQuestion(Test test)
{
    switch (test) {
    case Test::PutOn: return Text::tr("Put it on. What happened?");
    case Test::Blindfold: return Text::tr("Blind yourself. Did monsters show?");
    case Test::Wait: return Text::tr("Keep it on for 100 turns. Did you nap?");
    case Test::SleepRay: return Text::tr("Bounce a sleep ray at yourself. What happened?");
    case Test::Altar: break;
    }
    return Text::tr("Drop it on an altar. What did you see?");
}

QString testName(Test test, bool worn)
{
    switch (test) {
    case Test::PutOn: return Text::tr("put it on");
    case Test::Blindfold: return worn ? Text::tr("blind yourself") : Text::tr("put it on, then blind yourself");
    case Test::Wait: return worn ? Text::tr("keep it on for 100 turns") : Text::tr("put it on for 100 turns");
    case Test::SleepRay: return worn ? Text::tr("bounce a sleep ray") : Text::tr("put it on, then bounce a sleep ray");
    case Test::Altar: break;
    }
    return Text::tr("find its curse status");
}

QString testMethod(Test test, GameVersion version)
{
    switch (test) {
    case Test::PutOn:
        return Text::tr(
            "Do it somewhere quiet, on the ground and in your own form, and watch the messages and your AC.");
    case Test::Blindfold:
        return Text::tr("With no other telepathy, put on a blindfold or towel while a monster with a mind, such as "
                        "your pet, is on the level.")
               + (version == GameVersion::FiqHack ? Text::tr(" It must not be telepathic itself.") : QString());
    case Test::Wait:
        return Text::tr(
            "Do it fed and behind a locked door, as you may fall asleep. Sleep resistance spoils the test.");
    case Test::SleepRay:
        return Text::tr("Fed, behind a locked door and with no other reflection, zap a wand of sleep at a near wall. A "
                        "miss tells nothing.");
    case Test::Altar: break;
    }
    return Text::tr(
        "Not while blind or hallucinating. With no altar, leave it alone on a square with no food: a pet that "
        "walks onto it without reluctance shows that it is not cursed, unless it levitates, or was swapped or whistled "
        "there.");
}

void adviseTest(IdentifyAdvice& advice, const SpecimenVerdict& verdict, GameVersion version)
{
    const bool worn = verdict.specimen.worn;
    if (!verdict.tests.isEmpty()) {
        const Test best = verdict.tests.first().test;
        const Test step = worn || best == Test::Altar ? best : Test::PutOn;
        advice.test = testQuestion(step);
        advice.method = testMethod(step, version);
    } else if (verdict.odds.ranked().size() > 1) {
        advice.test = Text::tr("No safe test is left");
        advice.method =
            verdict.stance == Stance::MayKill || verdict.stance == Stance::MayStick
                ? Text::tr("Identify it. Or uncurse it, note that below, and you can try it on.")
                : Text::tr(
                      "Identify it, or record what happens in play. Testing with poison, water or polymorph can kill.");
    } else {
        advice.test = format::capitalised(keyOf(verdict.odds.ranked().first()));
        advice.method = notesOn(verdict.odds.ranked().first(), version, Topic::Summary).join(u' ');
    }
    for (const auto& [test, bits] : verdict.tests) {
        advice.working << Text::tr("Test, %1: %2 of %3 bits of uncertainty.")
                              .arg(testName(test, worn), format::decimal(bits, 2), format::decimal(verdict.bits, 2));
    }
}

QStringList oddsWorking(const Specimen& specimen, const PerKind& odds, const QList<Clue>& clues, const Board& board,
                        Ruleset ruleset)
{
    constexpr qsizetype mostFactors = 12;
    if (specimen.look.kind) {
        return {Text::tr("The game has named its type.")};
    }
    QList<Clue> own = clues;
    own.removeIf([&](const Clue& clue) { return clue.look != specimen.look; });
    const QString more = own.size() > mostFactors ? " × ..." : "";
    own.resize(std::min(own.size(), mostFactors));

    QStringList names;
    for (const Clue& clue : std::as_const(own)) {
        names << (clue.source == Clue::Source::Origin ? Text::tr("share") : u'[' + clueClaim(clue, board) + u']');
    }
    QStringList lines{Text::tr("Weight of a type = %1").arg(names.join(" × ") + more)};
    for (const Kind kind : odds.ranked()) {
        QStringList factors;
        double weight = 1;
        for (const Clue& clue : std::as_const(own)) {
            factors << QString::number(clue.weights[kind], 'g', 4);
            weight *= clue.weights[kind];
        }
        const QString product = factors.join(" × ") + (more.isEmpty() ? " = " + QString::number(weight, 'g', 4) : more);
        lines << Text::tr("%1: %2 → %3, and %4 cursed if so")
                     .arg(listName(kind), product, format::percent(odds[kind], 2),
                          format::percent(chanceCursed(specimen, kind, ruleset)));
    }
    return lines << Text::tr("A type's chance is its part of the total over every one-to-one assignment of types to "
                             "appearances, each weighed by all amulets on the board.")
                 << Text::tr("Strangled and stuck: %1 strangulation × %2 cursed = %3.")
                        .arg(format::percent(odds[Kind::Strangulation], 2),
                             format::percent(chanceCursed(specimen, Kind::Strangulation, ruleset)),
                             format::percent(verdictOn(specimen, odds, ruleset).strangled, 2));
}

/// What the spoiler makes of the chance of strangulation, if that reads differently.
QString spoilerLine(const SpecimenVerdict& verdict, Ruleset ruleset)
{
    if (!ruleset.hasSpoiler()) {
        return {};
    }
    if (!verdict.bySpoiler) {
        return Text::tr("By the spoiler's rules this board is impossible.");
    }
    const auto risk = [&](const Verdict& of) {
        return format::percent(verdict.outcomes.strangled > 0 ? of.strangled : of.scare);
    };
    if (risk(*verdict.bySpoiler) == risk(verdict.outcomes)) {
        return {};
    }
    return (ruleset.followsSpoiler()
                ? Text::tr("The spoiler's rules give %1 for strangling. The verdict follows the game.")
                : Text::tr("The spoiler's rules would give %1 for strangling."))
        .arg(risk(*verdict.bySpoiler));
}

IdentifyAdvice identifyAdviceAmulet(const SpecimenVerdict& verdict, const QString& subject, const Board& board,
                                    const Deductions& deductions)
{
    const Specimen& specimen = verdict.specimen;
    const Ruleset ruleset = deductions.ruleset;
    const StanceWords stance = stanceWords(verdict);
    IdentifyAdvice advice{
        .tone = toneOf(verdict.stance),
        .headline = stance.headline,
        .details = {stance.reason},
        .working = oddsWorking(specimen, verdict.odds, deductions.chosen.evidence.clues, board, ruleset),
        .subject = subject,
        .verdict = verdict,
    };
    if (!specimen.worn && verdict.stance != Stance::Destroyed) {
        advice.working << outcomesLine(verdict.outcomes) << spoilerLine(verdict, ruleset);
        advice.working.removeAll(QString());
        if (verdict.outcomes.worstCase) {
            advice.details << Text::tr("Its curse status has no known odds, so the bar counts it as cursed.");
        }
    }
    if (!specimen.look.label.isEmpty()) {
        advice.details << Text::tr(
            "The label hides its appearance. Until you choose one, it counts as none of the others here.");
    }
    if (specimen.origin == Origin::Monster) {
        advice.details << Text::tr("Monsters are given life saving, so that is likelier than these odds say.");
    }
    adviseTest(advice, verdict, ruleset.version);
    if (ruleset.version == GameVersion::FiqHack) {
        advice.working << Text::tr("The amulet is taken to have no extra object property.");
    }
    advice.working << sourceLine(ruleset, "mkobj.c, mksobj; o_init.c, shuffle_all; do_wear.c");
    return advice;
}

/// What it would mean to find an amulet of an appearance that has none on the board.
IdentifyAdvice identifyAdviceFinding(const Look& look, Board board, Ruleset ruleset)
{
    const QString subject = board.amulets.isEmpty() && board.identities.isEmpty() ? Text::tr("Any amulet that you find")
                            : look.isBlank() ? Text::tr("An amulet of a new appearance")
                                             : Text::tr("The next %1 that you find").arg(specimenName({look}));
    board.amulets << Specimen{look};
    const Deductions deductions = deduceBothWays(board, ruleset);
    const auto verdict = verdictOn(board.amulets.size() - 1, board, deductions);
    if (!verdict) {
        return {Tone::Neutral,
                Text::tr("You have met it already"),
                {Text::tr("One of your labelled or identified types is %1: no other is left for it to be.")
                     .arg(lookName(look))}};
    }
    return identifyAdviceAmulet(*verdict, subject, board, deductions);
}

} // namespace

QString stanceHeadline(const SpecimenVerdict& verdict)
{
    const StanceWords stance = stanceWords(verdict);
    return Text::tr("%1. %2").arg(stance.headline, stance.reason);
}

Tone toneOf(Stance stance)
{
    switch (stance) {
    case Stance::Safe:
    case Stance::MayChangeGender:
    case Stance::MayNap: return Tone::Good;
    case Stance::LikelyNaps:
    case Stance::NothingGood:
    case Stance::MayChoke:
    case Stance::MayStick:
    case Stance::WornAndMayStick:
    case Stance::WornAndStuck: return Tone::Warning;
    case Stance::MayKill:
    case Stance::Strangles: return Tone::Danger;
    case Stance::Worn:
    case Stance::Destroyed: break;
    }
    return Tone::Neutral;
}

Advice riskAdvice(const SpecimenVerdict& verdict)
{
    const StanceWords stance = stanceWords(verdict);
    return {toneOf(verdict.stance), stance.brief, {stance.reason}};
}

IdentifyAdvice identifyAdvice(const Focus& focus, const Board& board, const Deductions& deductions)
{
    const Deduction& deduction = deductions.chosen;
    const Ruleset ruleset = deductions.ruleset;
    if (!deduction.clash.isEmpty()) {
        return identifyAdviceClash(board, deductions);
    }
    const auto verdict = focus.amulet ? verdictOn(*focus.amulet, board, deductions) : std::nullopt;
    const bool lacking = focus.amulet ? !verdict : !focus.identity && !deduction.oddsOf(focus.look);
    IdentifyAdvice advice;
    if (lacking) {
        advice = {Tone::Warning,
                  Text::tr("Not in this game"),
                  {Text::tr("%1 has no such amulet, so there are no odds for it.").arg(versionName(ruleset.version)),
                   Text::tr("It stays in the list. Is the right game chosen?")}};
    } else if (verdict) {
        advice = identifyAdviceAmulet(*verdict, specimenName(verdict->specimen), board, deductions);
    } else if (focus.identity) {
        advice = {Tone::Neutral,
                  format::capitalised(keyOf(board.identities[*focus.identity].kind)),
                  {Text::tr("It is identified, so no other appearance can be that type.")}};
    } else {
        advice = identifyAdviceFinding(focus.look, board, ruleset);
    }

    if (const QList<Clue>& aside = deduction.evidence.setAside; !aside.isEmpty() && !lacking) {
        const Clue& first = aside.first();
        const QString what =
            first.source == Clue::Source::Origin ? specimenName(board.amulets[first.index]) : clueText(first, board);
        advice.details << Text::tr("Not counted, as %1 has no such thing: %2%3.")
                              .arg(versionName(ruleset.version), what,
                                   aside.size() > 1 ? Text::tr(", and %1 more").arg(aside.size() - 1) : QString());
    }
    return advice;
}

} // namespace yendor::amulet::words
