#include "core/words/amulet/identifycard.h"

#include "core/words/amulet/identifyadvice.h"
#include "core/words/format.h"

#include <algorithm>

namespace yendor::amulet::words {

QList<Focus> placesOn(const Board& board)
{
    QList<Focus> places;
    for (qsizetype index = 0; index < board.amulets.size(); ++index) {
        places << Focus{.look = board.amulets[index].look, .amulet = index};
    }
    for (qsizetype index = 0; index < board.identities.size(); ++index) {
        if (const Look& look = board.identities[index].look;
            std::ranges::count(board.amulets, look.isBlank() ? Look{.kind = board.identities[index].kind} : look,
                               &Specimen::look)
            == 0) {
            places << Focus{.look = look, .identity = index};
        }
    }
    return places;
}

PlaceSummary summaryOf(const Focus& place, const Board& board, const Deductions& deductions)
{
    PlaceSummary summary{lookTitle(place.look, board), {}, Text::tr("Known")};
    QStringList facts;
    if (place.identity) {
        facts << listName(board.identities[*place.identity].kind);
    } else if (place.amulet) {
        const Specimen& specimen = board.amulets[*place.amulet];
        const QList<Kind> possible = deductions.chosen.oddsOf(place.look).value_or(PerKind()).ranked();
        if (const auto kind = possible.size() == 1 ? possible.first() : board.identityOf(place.look);
            kind && !place.look.kind) {
            facts << listName(*kind);
        }
        facts << (specimen.status() == Buc::Unknown ? Text::tr("not tested") : statusName(specimen.status()));
        if (!specimen.named.isEmpty()) {
            facts << Text::tr("named \"%1\"").arg(specimen.named);
        }
        const auto verdict = verdictOn(*place.amulet, board, deductions);
        const Advice risk = verdict ? riskAdvice(*verdict) : Advice();
        summary.verdict = risk.headline;
        summary.tone = risk.tone;
    }
    summary.detail = format::capitalised(facts.join(", "));
    if (clashes(place.look, place.amulet, place.identity, deductions.chosen)) {
        summary.verdict = Text::tr("Clash");
        summary.tone = Tone::Warning;
    }
    return summary;
}

QString lookTitle(const Look& look, const Board& board)
{
    const QString name = format::capitalised(lookName(look));
    const QString label = look.appearance ? board.labels.value(*look.appearance) : QString();
    return label.isEmpty() ? name : name + ", " + lookName({.label = label});
}

QList<RiskPart> riskParts(const Verdict& outcomes)
{
    QList<RiskPart> parts{
        {Text::tr("Good"), outcomes.good, Tone::Good},
        {Text::tr("Changes gender"), outcomes.genderChange, Tone::Neutral},
        {outcomes.stuck <= 0  ? Text::tr("Naps")
         : outcomes.naps <= 0 ? Text::tr("Sticks")
                              : Text::tr("Sticks or naps"),
         outcomes.stuck + outcomes.naps, Tone::Warning},
        {Text::tr("Strangles, but comes off"), outcomes.scare, Tone::Danger},
        {outcomes.scare > 0 ? Text::tr("Strangles and sticks") : Text::tr("Strangles"), outcomes.strangled,
         Tone::Danger},
    };
    for (RiskPart& part : parts) {
        part.label += u' ' + format::percent(part.chance, 0);
    }
    return parts;
}

QString resultName(const TestResult& result)
{
    if (const auto* status = std::get_if<Buc>(&result)) {
        switch (*status) {
        case Buc::Cursed: return Text::tr("Black flash");
        case Buc::Uncursed: return Text::tr("No flash");
        case Buc::Blessed: return Text::tr("Amber flash");
        default: return Text::tr("A pet crossed it freely");
        }
    }
    switch (const Sign sign = std::get<Observation>(result).sign) {
    case Sign::WornNoMessage: return Text::tr("Nothing");
    case Sign::WornConstricts: return Text::tr("It constricted");
    case Sign::WornGenderChange: return Text::tr("Gender changed");
    case Sign::WornFlying: return Text::tr("I am flying");
    case Sign::WornAcImproved: return Text::tr("AC dropped by 2");
    case Sign::TelepathySeen: return Text::tr("I sensed monsters");
    case Sign::TelepathyNotSeen: return Text::tr("None showed");
    case Sign::FellAsleep: return Text::tr("I fell asleep");
    case Sign::StayedAwake: return Text::tr("I stayed awake");
    case Sign::BeamReflected: return Text::tr("It was reflected");
    case Sign::BeamNotReflected: return Text::tr("It hit me");
    default: return signName(sign);
    }
}

} // namespace yendor::amulet::words
