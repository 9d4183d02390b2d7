#include "core/game/write/amuletwriter.h"

#include "core/common/inputerror.h"
#include "core/read/facts/packlist.h"

namespace yendor::read {

void writeAmulets(Game& game, Findings& findings, const QList<amulet::HiddenAppearance>& answers, const View& view,
                  const QList<amulet::Mention>& mentions, Status& status)
{
    const Frame& screen = view.screen;
    const QList<Sentence> news = view.sentences.sliced(view.overlap.fresh);
    amulet::Sighting sighting{
        .paused = screen.paused,
        .listed = mentions,
        .strangling = screen.status.complete
                          ? std::optional(screen.status.hasAny({Condition::Strangling, Condition::Breathless}))
                          : std::nullopt,
        .armourClass = screen.status.armourClass,
        .priest = (status.role ? status.role : game.status.role) == piety::Role::Priest,
        .turn = screen.turn(),
        .polymorphed = isPolymorphed(screen.status),
        .wholePack = packListOn(screen, view.sentences).isCounted,
    };
    std::ranges::transform(news, std::back_inserter(sighting.messages), &Sentence::text);

    QList<amulet::HiddenAppearance> hiddenAppearances = hiddenAppearancesIn(mentions, game.amulets);
    for (amulet::HiddenAppearance& hiddenAppearance : hiddenAppearances) {
        for (const amulet::HiddenAppearance& answered : answers) {
            hiddenAppearance.answer = answered.label == hiddenAppearance.label && answered.kind == hiddenAppearance.kind
                                          ? answered.answer
                                          : hiddenAppearance.answer;
        }
    }
    const bool wasStrangling = game.status.strangling.value_or(false);
    const amulet::WatchResult result =
        watch(game.amulets, sighting, hiddenAppearances, wasStrangling, game.knownVersion());
    if (result.mergeResults.contains(amulet::MergeResult::BoardFull)) {
        throw InputError(QCoreApplication::translate("GameReader", "The board holds at most %1 amulets.")
                             .arg(amulet::Board::mostAmulets));
    }
    game.amulets = result.board;
    if (result.strangling != wasStrangling) {
        status.strangling = result.strangling;
    }
    findings.mentions += mentions;
    findings.mergeResults += result.mergeResults;
    findings.hiddenAppearances += hiddenAppearances;
    findings.amuletFindings += result.learned;
    findings.doubts += result.doubts;
    for (const qsizetype index : result.usedMessages) {
        findings.usedLines << news[index].firstLine << news[index].lastLine;
    }
    for (const amulet::Mention& mention : mentions) {
        findings.usedLines << screen.firstLine + mention.firstLine << screen.firstLine + mention.lastLine;
    }
}

} // namespace yendor::read
