#include "core/piety/ledger/ledgerlines.h"

#include "core/piety/ledger/tracker.h"
#include "core/piety/model/incident.h"

namespace yendor::piety {
namespace {

/// Offerings further apart than this are separate visits to the altar.
constexpr qint64 longestPause = 500;
/// An artifact first seen later than this after a gift may have been found.
constexpr qint64 turnsToSeeGift = 100;

bool isNews(const Message& message, bool wasRead)
{
    if (const auto incident = incidentOf(message)) {
        // The reader words its own notes in brackets. Only a sure loss of luck is news among those.
        return !wasRead || factsOf(*incident, usualOf(versionsOf(message))).luck.most < 0
               || !wording(message).startsWith(u'(');
    }
    return message.kind < MessageKind::Troubled || message.kind == MessageKind::ListedGift
           || message.kind == MessageKind::Recalled;
}

bool isBookkeeping(const Row& row)
{
    if (const auto* change = std::get_if<Change>(&row.event)) {
        return row.pasted || change->attribute == Attribute::Level;
    }
    if (std::holds_alternative<Notice>(row.event)) {
        return std::ranges::none_of(row.seen, [&](const Message& each) { return isNews(each, row.pasted); });
    }
    return row.pasted && (std::holds_alternative<Move>(row.event) || std::holds_alternative<Wait>(row.event));
}

bool isUsualOffering(const Row& row, const RowResult& result)
{
    // With no reply recorded, an offering that may have been a gift is still a usual one.
    static constexpr std::array usual{Effect::Anger, Effect::Record,     Effect::Timeout, Effect::Piety,
                                      Effect::Luck,  Effect::Inadequate, Effect::Refused, Effect::Gift};
    return std::holds_alternative<Offer>(row.event) && !result.conflict && !result.bareHanded
           && std::ranges::all_of(result.effects, [](const EffectOdds& odds) {
                  return std::ranges::find(usual, odds.effect) != usual.end();
              });
}

/// Gives the gift the name of the first artifact that was new soon after it.
void nameGifts(QList<LedgerLine>& lines, const Rows& rows, const QList<RowResult>& results)
{
    for (LedgerLine& line : lines) {
        line.artifact = nullptr;
    }
    quint64 known = 0;
    auto next = lines.begin();
    LedgerLine* gift = nullptr;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (!std::holds_alternative<Notice>(rows[index].event)
            || !findMessage(rows[index].seen, MessageKind::Artifact)) {
            continue;
        }
        for (; next != lines.end() && next->rows.constFirst() <= index; ++next) {
            gift = next->isGift ? &*next : gift;
        }
        for (const Message& message : rows[index].seen) {
            if (message.kind != MessageKind::Artifact) {
                continue;
            }
            const nethack::Artifact& artifact = nethack::allArtifacts().at(message.value);
            if (gift && artifact.canBeGift && (known & artifact.bit) == 0
                && results[index].turn.least <= results[gift->rows.first()].turn.least + turnsToSeeGift) {
                std::exchange(gift, nullptr)->artifact = &artifact;
            }
            known |= artifact.bit;
        }
    }
}

} // namespace

QList<LedgerLine> ledgerLines(const Rows& rows, const QList<RowResult>& results, QList<LedgerLine> lines,
                              qsizetype sameRows)
{
    // The last line that starts among the same rows may go on differently, so it is made again.
    const qsizetype same = std::ranges::lower_bound(std::as_const(lines), sameRows, {},
                                                    [](const LedgerLine& line) { return line.rows.first(); })
                           - lines.cbegin();
    const qsizetype start = same > 0 ? lines.at(same - 1).rows.first() : 0;
    lines.resize(std::max<qsizetype>(0, same - 1));
    bool inRun = false;
    for (qsizetype index = start; index < rows.size(); ++index) {
        const RowResult& result = results[index];
        if (isBookkeeping(rows[index]) && !result.conflict) {
            continue;
        }
        const bool isGift = result.effects.size() == 1 && result.mayBe(Effect::Gift);
        const bool isUsual = !isGift && isUsualOffering(rows[index], result);
        if (inRun && isUsual && result.turn.least <= results[lines.last().rows.last()].turn.least + longestPause) {
            lines.last().rows << index;
        } else {
            lines << LedgerLine{{index}, isGift};
        }
        inRun = isUsual;
    }
    nameGifts(lines, rows, results);
    return lines;
}

} // namespace yendor::piety
