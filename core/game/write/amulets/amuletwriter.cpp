#include "core/game/write/amulets/amuletwriter.h"

#include "core/common/inputerror.h"
#include "core/game/write/amulets/amuletwatch.h"

#include <QCoreApplication>

namespace yendor::read {
namespace {

using amulet::HiddenAppearance;
using amulet::Mention;

void writeMentions(amulet::Board& board, Findings& findings, const QList<HiddenAppearance>& answers,
                   QList<Mention> mentions)
{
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
    findings.mentions += mentions;
    findings.mergeResults += results;
    findings.hiddenAppearances += hidden;
    for (const Mention& mention : std::as_const(mentions)) {
        findings.usedLines << mention.firstLine << mention.lastLine;
    }

    // A list has the last word over any old message beside it.
    mentions.removeIf([](const Mention& mention) { return !mention.isEntry; });
    mergeMentions(board, mentions, hidden);
    amulet::BoardEditor editor(board, findings);
    for (const Mention& entry : std::as_const(mentions)) {
        editor.hold(amuletListedAs(entry, board));
    }
}

} // namespace

void writeAmulets(Game& game, Findings& findings, const QList<HiddenAppearance>& answers, const View& view,
                  QList<Mention> mentions, const Inventory& packBefore, Status& status)
{
    const amulet::Board before = game.amulets;
    for (Mention& mention : mentions) {
        // A Priest knows every curse status, and the game leaves "uncursed" out. Source: objnam.c, doname().
        const bool showsStatus = !mention.isDiscovery && (!mention.letter.isNull() || mention.underfoot);
        if (view.role == piety::Role::Priest && showsStatus && mention.buc == Buc::Unknown) {
            mention.buc = Buc::Uncursed;
        }
    }
    if (!mentions.isEmpty()) {
        writeMentions(game.amulets, findings, answers, mentions);
    }

    const bool wasStrangling = game.status.strangling.value_or(false);
    if (const bool strangling = watchAmulets(game, findings, view, packBefore); strangling != wasStrangling) {
        status.strangling = strangling;
    }
    if (game.amulets.amulets != before.amulets || game.amulets.identities != before.identities) {
        amulet::BoardEditor editor(game.amulets, findings);
        editor.placeIdentities();
        editor.dropContradictions(game.version);
    }
}

} // namespace yendor::read
