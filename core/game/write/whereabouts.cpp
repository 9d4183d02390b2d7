#include "core/game/write/whereabouts.h"

#include "core/common/memo.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

bool mayHaveWalkedOff(const View& view, qsizetype altarProof)
{
    const auto isOtherAction = [](const Sentence& sentence) {
        return sentence.turnsTaken() > 0 || (sentence.isPrompt() && !sentence.text.contains(u"acrifice"));
    };
    const Range proved = view.sentences[altarProof].turns;
    return view.screen.altarsOnMap > 0 || (proved.isExact() && view.span.most > proved.most + 1)
           || std::ranges::any_of(view.sentences.sliced(altarProof + 1), isOtherAction);
}

bool entersGehennom(const Sentence& sentence)
{
    return sentence.text.startsWith(u"You arrive at the Valley of the Dead")
           || sentence.text.startsWith(u"You smell smoke");
}

} // namespace

std::optional<piety::God> altarGodIn(const QString& text)
{
    static const QRegularExpression altar(R"(^(?:There|\w{0,4}) ?is an? (?:high )?altar to (.{3,}))");
    const QString name = remembered(text, [](const QString& given) { return altar.match(given).captured(1); });
    if (name.isEmpty()) {
        return std::nullopt;
    }
    const auto god = std::ranges::find_if(piety::allGods(), [&](piety::God each) {
        return (name + u' ').startsWith(each.name() + u' ') || each.name().startsWith(name);
    });
    return god == piety::allGods().end() ? std::nullopt : std::optional(*god);
}

std::optional<piety::Place> altarNamedIn(const QString& text)
{
    const auto god = altarGodIn(text);
    if (!god) {
        return std::nullopt;
    }
    const bool high = text.contains(u"high altar");
    return piety::Place{god->alignment ? piety::altarOf(*god->alignment) : piety::Altar::Unaligned, high, high};
}

bool isGehennom(const QString& level)
{
    return level.startsWith(u"Valley") || level.startsWith(u"Gehennom");
}

piety::Place placeAfter(const View& view, const ReaderState& before, piety::Place place,
                        std::optional<qsizetype> altarProof)
{
    const Frame& screen = view.screen;
    const QString& level = screen.status.place;
    // NetHack's "Dlvl:" does not tell. The lines of arrival stay on screen after the hero has left.
    if (!level.isEmpty() && !level.startsWith(u"Dlvl")) {
        place.gehennom = isGehennom(level);
    } else if (std::ranges::any_of(view.sentences.sliced(view.overlap.fresh), entersGehennom)) {
        place.gehennom = true;
    }

    for (const QString& line : screen.underfoot.value_or(Underfoot{}).lines) {
        if (auto altar = altarNamedIn(line)) {
            altar->gehennom = place.gehennom;
            return altar->altar == place.altar ? place.stayed() : *altar;
        }
    }
    const bool bareFloor = screen.underfoot && screen.underfoot->whole && !screen.status.hasWord({u"Blind", u"Held"});
    const bool newLevel = !level.isEmpty() && !before.level.isEmpty() && level != before.level;
    const bool laterTurn =
        view.span.most > view.span.least && (view.span.hasMost() || view.overlap.fresh < view.sentences.size());
    const bool mapShowsIt = laterTurn && before.turn && screen.altarsOnMap > before.altarsOnMap;
    if (bareFloor || place.altar == piety::Altar::None || (!altarProof && (newLevel || mapShowsIt))) {
        return place.offAltar();
    }
    place.mayHaveLeft = altarProof ? newLevel || mayHaveWalkedOff(view, *altarProof) : place.mayHaveLeft || laterTurn;
    return place;
}

} // namespace yendor::read
