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
    IdentifyAdvice advice{Tone::Warning, Text::tr("These cannot all be true. Withdraw or correct one.")};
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

QStringList verdictLines(const Verdict& verdict)
{
    // No line breaks between an outcome and its figure.
    const auto outcome = [](QString name, double chance) {
        return name.replace(u' ', QChar::Nbsp) + QChar::Nbsp + format::percent(chance);
    };
    QStringList outcomes{
        outcome(Text::tr("Strangled and stuck"), verdict.strangled),
        outcome(Text::tr("stuck with another cursed one"), verdict.stuck),
        outcome(Text::tr("gender change"), verdict.genderChange),
        outcome(Text::tr("something good"), verdict.good),
    };
    if (verdict.scare + verdict.naps > 0) {
        outcomes << outcome(Text::tr("bad but removable"), verdict.scare + verdict.naps);
    }
    return {outcomes.join(" · "), verdict.worstCase
                                      ? Text::tr("Its curse status has no known odds, so it is counted as cursed.")
                                      : QString()};
}

QString identityLine(const QString& subject, const PerKind& odds, bool identified)
{
    const QList<Kind> ranked = odds.ranked();
    if (ranked.size() == 1) {
        return (identified ? Text::tr("%1 is an %2.") : Text::tr("%1 can only be an %2."))
            .arg(subject, keyOf(ranked.first()));
    }
    return Text::tr("%1: one of %2 types.").arg(subject, format::number(ranked.size()));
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

QString testMethod(Test test, Version version)
{
    switch (test) {
    case Test::PutOn:
        return Text::tr(
            "Do it somewhere quiet, on the ground and in your own form, and watch the messages and your AC.");
    case Test::Blindfold:
        return Text::tr("With no other telepathy, put on a blindfold or towel while a monster with a mind, such as "
                        "your pet, is on the level.")
               + (version == Version::FiqHack ? Text::tr(" It must not be telepathic itself.") : QString());
    case Test::Wait:
        return Text::tr(
            "Do it fed and behind a locked door, as you may fall asleep. Sleep resistance spoils the test.");
    case Test::SleepRay:
        return Text::tr("Fed, behind a locked door and with no other reflection, zap a wand of sleep at a near wall. A "
                        "miss tells nothing.");
    case Test::Altar: break;
    }
    return Text::tr(
        "Drop it on an altar: a black flash is cursed, amber is blessed. Or leave it alone on a square, with no food: "
        "a pet that steps there without reluctance, and is not levitating, shows that it is not cursed.");
}

void adviseTest(IdentifyAdvice& advice, const SpecimenVerdict& verdict, Version version)
{
    const bool worn = verdict.specimen.worn;
    if (!verdict.tests.isEmpty()) {
        const auto [test, bits] = verdict.tests.first();
        advice.test = verdict.bits > 0 && bits / verdict.bits > 1e-6
                          ? Text::tr("Best safe test: %1. On average it removes %2 of the uncertainty.")
                                .arg(testName(test, worn), format::percent(bits / verdict.bits, 0))
                          : Text::tr("Best safe test: %1, to learn whether it comes off.").arg(testName(test, worn));
        advice.method = testMethod(test, version);
        if (test != Test::Altar && verdict.stance == Stance::MayChoke) {
            advice.method += Text::tr(" If it constricts, take it off (R) at once.");
        }
    } else if (verdict.odds.ranked().size() > 1) {
        advice.test = Text::tr("No safe test is left.");
        advice.method =
            verdict.stance == Stance::MayKill || verdict.stance == Stance::MayStick
                ? Text::tr("Identify it. Or uncurse it, note that under \"Since then\", and you can try it on.")
                : Text::tr(
                      "Identify it, or record what happens in play. Testing with poison, water or polymorph can kill.");
    } else {
        advice.test = Text::tr("Nothing is left to test.");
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
    IdentifyAdvice advice{
        .tone = toneOf(verdict.stance),
        .headline = stanceHeadline(verdict),
        .details = {identityLine(subject, verdict.odds, board.identityOf(specimen.look).has_value())},
        .working = oddsWorking(specimen, verdict.odds, deductions.chosen.evidence.clues, board, ruleset),
    };
    if (!specimen.worn && verdict.stance != Stance::Destroyed) {
        advice.details << verdictLines(ruleset.followsSpoiler() ? verdict.bySpoiler.value_or(verdict.outcomes)
                                                                : verdict.outcomes)
                       << spoilerLine(verdict, ruleset);
    }
    if (!specimen.look.appearance) {
        advice.details << Text::tr(
            "The label hides its appearance. Until you choose one, it counts as none of the others here.");
    }
    if (specimen.origin == Origin::Monster) {
        advice.details << Text::tr("Monsters are given life saving, so that is likelier than these odds say.");
    }
    adviseTest(advice, verdict, ruleset.version);
    if (ruleset.version == Version::FiqHack) {
        advice.working << Text::tr("The amulet is taken to have no extra object property.");
    }
    advice.working << sourceLine(ruleset, "mkobj.c, mksobj; o_init.c, shuffle_all; do_wear.c");
    return advice;
}

/// What it would mean to find an amulet of an appearance that has none on the board.
IdentifyAdvice identifyAdviceFinding(const Look& look, Board board, Ruleset ruleset)
{
    const QString subject = board.amulets.isEmpty() && board.identities.isEmpty()
                                ? Text::tr("Any amulet of which you know nothing")
                                : Text::tr("A newly found amulet (%1)").arg(lookName(look));
    board.amulets << Specimen{look};
    const Deductions deductions = deduceBothWays(board, ruleset);
    const auto verdict = verdictOn(board.amulets.size() - 1, board, deductions);
    if (!verdict) {
        return {Tone::Neutral,
                Text::tr("One of your labelled or identified types is %1.").arg(lookName(look)),
                {Text::tr("No other is left for it to be.")}};
    }
    return identifyAdviceAmulet(*verdict, subject, board, deductions);
}

} // namespace

QString stanceHeadline(const SpecimenVerdict& verdict)
{
    const Verdict& outcomes = verdict.outcomes;
    const auto odds = [&](double chance) {
        return (outcomes.worstCase ? Text::tr("Up to %1") : QString("%1")).arg(format::percent(chance));
    };
    switch (verdict.stance) {
    case Stance::Destroyed: return Text::tr("It is gone, but what it showed still counts.");
    case Stance::Strangles:
        return verdict.specimen.worn ? Text::tr("It strangles. Get it off before it can.")
                                     : Text::tr("It strangles. Never put it on.");
    case Stance::WornAndStuck: return Text::tr("You are wearing it, and it is cursed. Uncurse it to take it off.");
    case Stance::WornAndMayStick:
        return Text::tr("You are wearing it. Try taking it off, to learn whether it is cursed.");
    case Stance::Worn: return Text::tr("You are wearing it, and it comes off.");
    case Stance::MayKill:
        return Text::tr("Do not put it on. %1 chance that it strangles you and will not come off.")
            .arg(odds(outcomes.strangled));
    case Stance::MayStick:
        return Text::tr("It will not strangle you. %1 chance that it will not come off.").arg(odds(outcomes.stuck));
    case Stance::MayChoke:
        return Text::tr("It comes off, but be ready. %1 chance that it starts to strangle you.")
            .arg(odds(outcomes.scare));
    case Stance::NothingGood: return Text::tr("It will not strangle you or stick, but it is nothing good.");
    case Stance::LikelyNaps:
        return Text::tr("Probably restful sleep (%1). It comes off.").arg(format::percent(outcomes.naps, 0));
    case Stance::MayNap:
        return Text::tr("It comes off. %1 chance that it puts you to sleep now and then.").arg(odds(outcomes.naps));
    case Stance::MayChangeGender: return Text::tr("Safe to put on, though it may change your gender.");
    case Stance::Safe: break;
    }
    return Text::tr("Safe to put on: it will not strangle you or stick.");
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
    switch (verdict.stance) {
    case Stance::Destroyed: return {Tone::Neutral, Text::tr("gone")};
    case Stance::Worn:
    case Stance::WornAndMayStick:
    case Stance::WornAndStuck: return {toneOf(verdict.stance), Text::tr("worn")};
    case Stance::MayKill:
    case Stance::MayChoke:
    case Stance::Strangles:
        return {toneOf(verdict.stance), format::percent(verdict.outcomes.strangled), {stanceHeadline(verdict)}};
    default: return {Tone::Neutral, format::percent(0)};
    }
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
                  Text::tr("%1 has no such amulet, so there are no odds for it.").arg(versionName(ruleset.version)),
                  {Text::tr("It stays on the board. Choose your game's version above.")}};
    } else if (verdict) {
        advice = identifyAdviceAmulet(*verdict, specimenName(verdict->specimen), board, deductions);
    } else if (focus.identity) {
        advice = {Tone::Neutral,
                  Text::tr("The %1 is identified.").arg(keyOf(board.identities[*focus.identity].kind)),
                  {Text::tr("Its appearance: %1. No other can be that type.").arg(lookName(focus.look))}};
    } else {
        advice = identifyAdviceFinding(focus.look, board, ruleset);
    }

    if (const QList<Clue>& aside = deduction.evidence.setAside; !aside.isEmpty() && !lacking) {
        const Clue& first = aside.first();
        const QString what =
            first.source == Clue::Source::Origin ? specimenName(board.amulets[first.index]) : clueText(first, board);
        advice.details << Text::tr("Kept but not counted, as %1 has no such thing: %2%3.")
                              .arg(versionName(ruleset.version), what,
                                   aside.size() > 1 ? Text::tr(", and %1 more").arg(aside.size() - 1) : QString());
    }
    return advice;
}

} // namespace yendor::amulet::words
