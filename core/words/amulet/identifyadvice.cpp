#include "core/words/amulet/identifyadvice.h"

#include "core/amulet/advice.h"
#include "core/amulet/entries.h"
#include "core/words/format.h"

#include <algorithm>

namespace yendor::amulet::words {
namespace {

IdentifyAdvice identifyAdviceClash(const Board& board, const Deduction& deduction, Ruleset ruleset)
{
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
    if (ruleset.followsSpoiler() && deduce(board, ruleset.opposite()).clash.isEmpty()) {
        advice.details << Text::tr("They clash only by the spoiler's rules. In the game a bad amulet can be blessed.");
    }
    advice.working << Text::tr("Each appearance has one type, and no two have the same.");
    return advice;
}

std::pair<Tone, QString> verdictHeadline(const Verdict& verdict)
{
    const auto odds = [&](double chance) {
        return (verdict.worstCase ? Text::tr("Up to %1") : QString("%1")).arg(format::percent(chance));
    };
    if (verdict.strangled > 0) {
        return {Tone::Danger, Text::tr("Do not put it on. %1 chance that it strangles you and will not come off.")
                                  .arg(odds(verdict.strangled))};
    }
    if (verdict.stuck > 0) {
        return {Tone::Warning,
                Text::tr("It will not strangle you. %1 chance that it will not come off.").arg(odds(verdict.stuck))};
    }
    if (verdict.scare > 0) {
        return {
            Tone::Warning,
            Text::tr("It comes off, but be ready. %1 chance that it starts to strangle you.").arg(odds(verdict.scare))};
    }
    if (verdict.good <= 0) {
        return {Tone::Warning, Text::tr("It will not strangle you or stick, but it is nothing good.")};
    }
    if (verdict.naps > verdict.genderChange) {
        return {verdict.naps > verdict.good ? Tone::Warning : Tone::Good,
                Text::tr("It will not strangle you or stick. %1 chance that it puts you to sleep now and then.")
                    .arg(odds(verdict.naps))};
    }
    return {Tone::Good, verdict.genderChange > 0 ? Text::tr("Safe to put on, though it may change your gender.")
                                                 : Text::tr("Safe to put on: it will not strangle you or stick.")};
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

QString testName(Test test)
{
    switch (test) {
    case Test::PutOn: return Text::tr("put it on");
    case Test::Blindfold: return Text::tr("put it on, then blind yourself");
    case Test::Wait: return Text::tr("put it on for 100 turns");
    case Test::SleepRay: return Text::tr("put it on, then bounce a sleep ray");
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
    return Text::tr("Drop it on an altar: a black flash is cursed, amber is blessed. Or see if your pet will step on "
                    "it without reluctance.");
}

void adviseTest(IdentifyAdvice& advice, const Specimen& specimen, const PerKind& odds, Ruleset ruleset)
{
    const QList<TestValue> tests = safeTests(specimen, odds, ruleset);
    const Verdict verdict = verdictOn(specimen, odds, ruleset);
    const double unknown = uncertainty(odds);
    if (!tests.isEmpty()) {
        const auto [test, bits] = tests.first();
        advice.test = unknown > 0 && bits / unknown > 1e-6
                          ? Text::tr("Best safe test: %1. On average it removes %2 of the uncertainty.")
                                .arg(testName(test), format::percent(bits / unknown, 0))
                          : Text::tr("Best safe test: %1, to learn whether it comes off.").arg(testName(test));
        advice.method = testMethod(test, ruleset.version);
        if (test != Test::Altar && verdict.scare > 0) {
            advice.method += Text::tr(" If it constricts, take it off (R) at once.");
        } else if (test != Test::Altar && verdict.stuck > 0) {
            advice.method += Text::tr(" Have a way to uncurse it.");
        }
    } else if (odds.ranked().size() > 1) {
        advice.test = Text::tr("No safe test is left.");
        advice.method =
            verdict.strangled > 0
                ? Text::tr("Identify it. Or uncurse it, note that under \"Since then\", and you can try it on.")
                : Text::tr(
                      "Identify it, or record what happens in play. Testing with poison, water or polymorph can kill.");
    } else {
        advice.test = Text::tr("Nothing is left to test.");
        advice.method = notesOn(odds.ranked().first(), ruleset.version, Topic::Summary).join(u' ');
    }
    for (const auto& [test, bits] : tests) {
        advice.working << Text::tr("Test, %1: %2 of %3 bits of uncertainty.")
                              .arg(testName(test), format::decimal(bits, 2), format::decimal(unknown, 2));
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

/// What the other setting of the rules switch makes of the chance of strangulation, if that reads differently.
QString spoilerLine(const Specimen& specimen, const Verdict& verdict, const Board& board, Ruleset ruleset)
{
    if (!ruleset.hasSpoiler()) {
        return {};
    }
    const auto odds = deduce(board, ruleset.opposite()).oddsOf(specimen.look);
    if (!odds) {
        return Text::tr("By the spoiler's rules this board is impossible.");
    }
    const auto risk = [&](const Verdict& of) {
        return format::percent(verdict.strangled > 0 ? of.strangled : of.scare);
    };
    const QString other = risk(verdictOn(specimen, *odds, ruleset.opposite()));
    return other == risk(verdict) ? QString() : oppositeRulesLine(ruleset, Text::tr("%1 for strangling").arg(other));
}

IdentifyAdvice identifyAdviceAmulet(qsizetype index, const QString& subject, const Board& board,
                                    const Deduction& deduction, Ruleset ruleset)
{
    const Specimen& specimen = board.amulets[index];
    const PerKind odds = deduction.oddsOf(specimen.look).value();
    const Verdict verdict = verdictOn(specimen, odds, ruleset);
    const auto [tone, headline] = verdictHeadline(verdict);
    IdentifyAdvice advice{
        .tone = tone,
        .headline = headline,
        .details = QStringList{identityLine(subject, odds, board.identityOf(specimen.look).has_value())}
                   + verdictLines(verdict),
        .working = oddsWorking(specimen, odds, deduction.evidence.clues, board, ruleset),
    };
    if (specimen.observations.contains(Observation{Sign::WornConstricts})) {
        advice.tone = Tone::Danger;
        advice.headline = Text::tr("It strangles. If you are wearing it, act now; if not, never put it on.");
    }
    if (const QString line = spoilerLine(specimen, verdict, board, ruleset); !line.isEmpty()) {
        advice.details << line;
        if (ruleset.followsSpoiler() && verdict.strangled + verdict.scare <= 0) {
            advice.tone = std::max(advice.tone, Tone::Warning);
            advice.headline = Text::tr("The spoiler says that it cannot strangle you, but in the game it can.");
        }
    }
    if (!specimen.look.appearance) {
        advice.details << Text::tr(
            "The label hides its appearance. Until you choose one, it counts as none of the others here.");
    }
    if (specimen.origin == Origin::Monster) {
        advice.details << Text::tr("Monsters are given life saving, so that is likelier than these odds say.");
    }
    adviseTest(advice, specimen, odds, ruleset);
    if (ruleset.version == Version::FiqHack) {
        advice.working << Text::tr("The amulet is taken to have no extra object property.");
    }
    advice.working << sourceLine(ruleset, "mkobj.c, mksobj; o_init.c, shuffle_all; do_wear.c");
    return advice;
}

/// What it would mean to find an amulet of an appearance that has none on the board.
IdentifyAdvice identifyAdviceFinding(const Look& look, Board board, Ruleset ruleset)
{
    const QString subject = board == Board() ? Text::tr("Any amulet of which you know nothing")
                                             : Text::tr("A newly found amulet (%1)").arg(lookName(look));
    board.amulets << Specimen{look};
    const Deduction deduction = deduce(board, ruleset);
    if (!deduction.clash.isEmpty()) {
        return {Tone::Neutral,
                Text::tr("One of your labelled or identified types is %1.").arg(lookName(look)),
                {Text::tr("No other is left for it to be.")}};
    }
    return identifyAdviceAmulet(board.amulets.size() - 1, subject, board, deduction, ruleset);
}

} // namespace

bool isSetAside(qsizetype amulet, const Deduction& deduction)
{
    return std::ranges::any_of(deduction.evidence.setAside, [amulet](const Clue& clue) {
        return clue.source == Clue::Source::Origin && clue.index == amulet;
    });
}

IdentifyAdvice identifyAdvice(const Focus& focus, const Board& board, const Deduction& deduction, Ruleset ruleset)
{
    if (!deduction.clash.isEmpty()) {
        return identifyAdviceClash(board, deduction, ruleset);
    }
    const bool lacking =
        focus.amulet ? isSetAside(*focus.amulet, deduction) : !focus.identity && !deduction.oddsOf(focus.look);
    IdentifyAdvice advice;
    if (lacking) {
        advice = {Tone::Warning,
                  Text::tr("%1 has no such amulet, so there are no odds for it.").arg(versionName(ruleset.version)),
                  {Text::tr("It stays on the board. Choose your game's version above.")}};
    } else if (focus.amulet) {
        advice =
            identifyAdviceAmulet(*focus.amulet, specimenName(board.amulets[*focus.amulet]), board, deduction, ruleset);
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
