#include "core/game/write/ledger/replies.h"

#include "core/game/write/ledger/eventgrouper.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {

using piety::MessageKind;

bool isSilentAt(const View& view, qsizetype index)
{
    const Frame& frame = view.screen;
    if (index == view.sentences.size()) {
        return !frame.paused
               && (frame.allNew
                   || (frame.status.complete && !view.sentences.last().cut
                       && view.sentences.first().firstLine == view.sentences.last().lastLine));
    }
    const auto mayBeReply = [](const Fact& fact) {
        return fact.kind == FactKind::Message || fact.kind == FactKind::ObjectAppears;
    };
    const Sentence& next = view.sentences[index];
    return !next.cut && (frame.allNew || next.firstLine == view.sentences[index - 1].lastLine)
           && std::ranges::none_of(factsAt(view.said, index), mayBeReply);
}

void judgeSilence(GameEdit& edit)
{
    piety::Rows& rows = edit.ledger.rows;
    if (const qsizetype last = lastOfferingRow(rows); last >= 0 && rows.at(last).pasted) {
        piety::Row& row = rows[last];
        const View& view = edit.view;
        const bool hadPaused = row.seen.removeAll(piety::Message{MessageKind::Silence}) == 0;
        // A pause is always followed by a message. If the game moves on with none, Escape has dropped it.
        const bool hasNone = view.sentences.isEmpty() || view.sentences.first().isPrompt();
        if (hadPaused && hasNone) {
            const bool movedOn = !view.screen.paused && view.span.hasMost() && view.span.most > view.span.least;
            edit.state.deeds.prelude = movedOn ? Prelude::None : Prelude::Burnt;
        } else if (!view.screen.skipped && isSilentAt(view, 0)) {
            extendRow(row, {MessageKind::Silence}, {}, true);
        }
    }
}

bool addToPastOffering(GameEdit& edit, const piety::Message& message)
{
    constexpr qsizetype history = 20;
    piety::Rows& rows = edit.ledger.rows;
    const bool canRecall = !edit.ledger.hero.traits().stampsHistory && edit.state.deeds.hasSkipped;
    bool isLatest = true;
    for (qsizetype at = rows.size() - 1; at >= std::max<qsizetype>(0, rows.size() - history); --at) {
        if (!rows.at(at).pasted || !std::holds_alternative<piety::Offer>(rows.at(at).event)) {
            continue;
        }
        if (isLatest && extendRow(rows[at], message, {}, true)) {
            edit.findings.rows << rows.at(at);
            return true;
        }
        // To pass over a new gift would make prayer look safe.
        if (canRecall && findMessage(rows.at(at).seen, message.kind)
            && (isLatest || message.kind != MessageKind::Gift)) {
            return true;
        }
        isLatest = false;
    }
    return false;
}

} // namespace yendor::read
