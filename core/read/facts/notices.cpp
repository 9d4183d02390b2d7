#include "core/read/facts/notices.h"

#include "core/common/limits.h"
#include "core/piety/rules/prayer.h"
#include "core/read/facts/identity.h"

#include <QRegularExpression>

namespace yendor::read {

using piety::Message;
using piety::MessageKind;

piety::Trouble troubleOn(const StatusLine& status, GameVersions versions)
{
    // In 5.0.0 a form's hit points are no trouble unless the hero cannot leave it.
    const bool counts = status.hp && status.maxHp && !(isPolymorphed(status) && versions.has(GameVersion::NetHack500));
    if ((counts
         && *status.hp
                <= piety::lowHitPoints(*status.maxHp, isPolymorphed(status) ? std::nullopt : status.level, versions))
        || status.hasAny({Condition::Stoning, Condition::Sliming, Condition::Strangling, Condition::Breathless,
                          Condition::FoodPoisoning, Condition::Illness, Condition::Lava, Condition::Zombie,
                          Condition::Cancelled, Condition::Fainting, Condition::Weak})) {
        return piety::Trouble::Major;
    }
    const bool dazed = status.hasAny({Condition::Confused, Condition::Stunned, Condition::Hallucinating})
                       && !isPolymorphed(status); // a form may bring those
    return dazed || status.has(Condition::Hungry)
                   || (status.has(Condition::WoundedLegs) && !status.has(Condition::Riding))
               ? piety::Trouble::Minor
               : piety::Trouble::None;
}

piety::Messages attributesIn(const Frame& screen, QSet<qsizetype>& usedLines)
{
    static const QRegularExpression debugFigure(R"( \(-?\d++\))");
    piety::Messages seen;
    for (qsizetype index = 0; index < screen.attributes.size(); ++index) {
        const ScreenLine& line = screen.attributes[index];
        const auto match =
            piety::matchMessage(QString(line.text + u' ' + screen.attributes.value(index + 1).text).remove(debugFigure),
                                {GameVersion::FiqHack});
        if (match && (match->message.kind == MessageKind::Band || isOfEnlightenment(match->message.kind))
            && !findMessage(seen, match->message.kind)) {
            seen << match->message;
            usedLines << line.number;
        }
    }
    const auto has = [&](MessageKind kind) { return findMessage(seen, kind) != nullptr; };
    // The lines about luck stand between these two, so with both in view their absence is news.
    if (screen.enlightenment && has(MessageKind::Aligned) && has(MessageKind::Band)) {
        constexpr int neitherLuckyNorUnlucky = 3;
        if (!has(MessageKind::Lucky)) {
            seen << Message{MessageKind::Lucky, neitherLuckyNorUnlucky};
        }
        if (std::ranges::none_of(std::array{MessageKind::ExtraLuck, MessageKind::ReducedLuck,
                                            MessageKind::GoodLuckStays, MessageKind::BadLuckStays},
                                 has)) {
            seen << Message{MessageKind::NoLuckItem};
        }
    }
    if (screen.enlightenment && has(MessageKind::Aligned) && !has(MessageKind::Title)) {
        seen << Message{MessageKind::Untitled};
    }
    // These words may or may not be troubles, and they pass.
    const bool unclear =
        screen.status.has(Condition::Blind)
        || (isPolymorphed(screen.status)
            && screen.status.hasAny({Condition::Confused, Condition::Stunned, Condition::Hallucinating}));
    if ((has(MessageKind::CanPray) || has(MessageKind::CannotPray)) && screen.status.complete && screen.status.hp
        && !unclear) {
        seen << Message{MessageKind::Troubled, static_cast<int>(troubleOn(screen.status, {GameVersion::FiqHack}))};
    }
    return seen;
}

piety::Messages lifeStoryIn(const Frame& screen, QSet<qsizetype>& usedLines)
{
    static const QRegularExpression crowning(
        "^On T:\\d++ you (?:became the (?:(Hand)|(Envoy)) of|were chosen to (?:steal souls|take lives))");
    static const QRegularExpression demigod(
        "^On T:\\d++ you (?:killed (?:the )?Wizard of Yendor|performed the invocation)");
    constexpr qsizetype fitOnAnyScreen = 17;
    piety::Messages seen;
    qsizetype entries = 0;
    bool hasFirst = false;
    for (const ScreenLine& piece : screen.pieces) {
        if (!piece.text.startsWith(u"On T:")) {
            continue;
        }
        hasFirst = hasFirst || (entries == 0 && piece.text.contains(u" you entered the Dungeons"));
        ++entries;
        std::optional<Message> message;
        if (const auto gift = piety::matchMessage(piece.text, {GameVersion::FiqHack});
            gift && gift->message.kind == MessageKind::ListedGift) {
            message = gift->message;
        } else if (const auto title = crowning.match(piece.text); title.hasMatch()) {
            constexpr int tenses = 2; // each title has its past tense next in the table
            message = Message{.kind = MessageKind::Title,
                              .variant = tenses
                                         * (title.hasCaptured(1)   ? 0
                                            : title.hasCaptured(2) ? 1
                                                                   : 2)};
        } else if (piece.text.contains(demigod)) {
            message = Message{MessageKind::Demigod, 1};
        }
        if (message && !seen.contains(*message) && seen.size() < limits::gifts) {
            seen << *message;
            usedLines << piece.number;
        }
    }
    // A window that is too long for the screen scrolls, and covers the status lines.
    if (hasFirst && (screen.dumplog || screen.status.complete || entries <= fitOnAnyScreen)) {
        for (const auto& [stated, otherwise] :
             {std::pair{MessageKind::Title, MessageKind::Untitled}, {MessageKind::Demigod, MessageKind::Demigod}}) {
            if (!findMessage(seen, stated)) {
                seen << Message{otherwise};
            }
        }
        seen << Message{MessageKind::ListEnds};
    }
    return seen;
}

} // namespace yendor::read
