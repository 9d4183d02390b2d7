#include "core/game/write/writers.h"

#include "core/common/inputerror.h"
#include "core/game/write/amulets/boardeditor.h"

#include <QCoreApplication>

namespace yendor::read {

void writeAmulets(GameEdit& edit, const QList<amulet::HiddenAppearance>& answers)
{
    using amulet::HiddenAppearance;
    using amulet::Mention;
    QList<Mention> mentions = edit.view.amulets;
    if (mentions.isEmpty()) {
        return;
    }
    for (Mention& mention : mentions) {
        // A Priest knows every curse status, and the game leaves "uncursed" out. Source: objnam.c, doname().
        const bool showsStatus = !mention.isDiscovery && (!mention.letter.isNull() || mention.underfoot);
        if (edit.view.role == piety::Role::Priest && showsStatus && mention.buc == Buc::Unknown) {
            mention.buc = Buc::Uncursed;
        }
    }

    amulet::Board& board = edit.game.amulets;
    QList<HiddenAppearance> hidden = hiddenAppearancesIn(mentions, board);
    for (HiddenAppearance& each : hidden) {
        for (const HiddenAppearance& answered : answers) {
            each.answer = answered.label == each.label && answered.kind == each.kind ? answered.answer : each.answer;
        }
    }
    const QList<amulet::MergeResult> results = mergeMentions(board, mentions, hidden);
    if (results.contains(amulet::MergeResult::BoardFull)) {
        throw InputError(QCoreApplication::translate("GameReader", "The board holds at most %1 amulets.")
                             .arg(amulet::Board::mostAmulets));
    }
    edit.findings.mentions += mentions;
    edit.findings.mergeResults += results;
    edit.findings.hiddenAppearances += hidden;

    // A list has the last word over any old message beside it.
    mentions.removeIf([](const Mention& mention) { return !mention.isEntry; });
    mergeMentions(board, mentions, hidden);
    amulet::BoardEditor editor(board, edit.findings);
    for (const Mention& entry : std::as_const(mentions)) {
        editor.hold(amuletListedAs(entry, board));
    }
}

} // namespace yendor::read
