#include "core/piety/model/message.h"

#include "core/common/limits.h"
#include "core/common/wordingset.h"
#include "core/piety/model/standing.h"
#include "core/piety/model/wordings.h"

#include <QRegularExpression>

namespace yendor::piety {
namespace {

const Wording& wordingOf(const Message& message)
{
    const auto found = std::ranges::find_if(wordings(), [&](const Wording& wording) {
        const Message& model = wording.message;
        return model.kind == message.kind && model.value == message.value && model.variant == message.variant;
    });
    Q_ASSERT(found != wordings().end());
    return *found;
}

QString whenText(const Message& message)
{
    QString ago = message.turnsAgo == 0   ? QStringLiteral("just now")
                  : message.turnsAgo == 1 ? QStringLiteral("1 turn ago")
                                          : QStringLiteral("%1 turns ago").arg(message.turnsAgo);
    if (message.wishes == 0) {
        return ago;
    }
    return ago
           + QStringLiteral(", and used %1 wish%2 since then").arg(message.wishes).arg(message.wishes == 1 ? "" : "es");
}

WordingSet allWordings(Qt::CaseSensitivity letterCase)
{
    const QString god = anyGodPattern() + "|[Yy]our god|[Tt]he other god";
    WordingSet set(
        {{"god", god},
         {"foe", god},
         {"voice", "(?:The voice of (?<god>" + god + R"() (?:booms out|thunders|rings out|booms):\s)?)"},
         {"turn", R"(\d{1,9})"},
         {"amount", R"(-?\d{1,9})"},
         {"ceiling", R"(-?\d{1,9})"},
         {"when",
          R"((?:just now|(?<ago>\d{1,10}) turns? ago)(?:, and used (?<wishes>\d{1,3}) wish(?:es)? since then)?)"}},
        letterCase);
    for (qsizetype index = 0; index < wordings().size(); ++index) {
        set.add(wordings()[index].pattern, index);
    }
    return set;
}

std::optional<MessageMatch> longestMatch(const WordingSet& set, const QString& text, GameVersions versions)
{
    const auto isOfTheseGames = [versions](qsizetype index) {
        return !(wordings()[index].versions & versions).isEmpty();
    };
    std::optional<MessageMatch> longest;
    const QList<WordingSet::Match> found = set.matches(text, isOfTheseGames);
    for (const auto& [index, captures] : found) {
        const Wording& wording = wordings()[index];
        if (longest && captures.capturedEnd() <= longest->length) {
            continue;
        }
        Message message = wording.message;
        message.god = godNamed(captures.capturedView(u"god"));
        (message.god ? message.otherGod : message.god) = godNamed(captures.capturedView(u"foe"));
        message.turnsAgo =
            static_cast<int>(std::min<qint64>(captures.capturedView(u"ago").toLongLong(), limits::amount));
        message.wishes = captures.capturedView(u"wishes").toInt();
        message.turn = captures.capturedView(u"turn").toInt();
        message.amount = captures.capturedView(u"amount").toInt();
        message.ceiling = captures.capturedView(u"ceiling").toInt();
        longest = {message, captures.capturedEnd()};
    }
    return longest;
}

} // namespace

bool Message::fits(const Message& given) const
{
    const auto isNamed = [](std::optional<God> each) { return each && each->naming == God::Naming::ByName; };
    return kind == given.kind && (value == anyValue || value == given.value)
           && (!isNamed(god) || !given.god || god == given.god) && (!isNamed(otherGod) || otherGod == given.otherGod);
}

const Message* findMessage(const Messages& messages, MessageKind kind)
{
    const auto found = std::ranges::find(messages, kind, &Message::kind);
    return found == messages.end() ? nullptr : &*found;
}

QString wording(const Message& message, Rules rules)
{
    const QString god = message.god.value_or(God{{}, Alignment{}, God::Naming::Own}).name();
    if (message.kind == MessageKind::Band && rules == Rules::Published) {
        return bandOf(bands().at(message.value).piety.most, rules).sentence(god);
    }
    static const QRegularExpression anyWords(R"(\{=([^}]*)\})");
    QString text = wordingOf(message).pattern;
    if (text.contains(u"{=")) {
        text.replace(anyWords, "\\1");
    }
    if (text.startsWith(u"{god}")) {
        text.replace(0, 5, god.front().toUpper() + god.sliced(1));
    }
    return text.replace("{voice}", message.god ? QStringLiteral("The voice of %1 booms out: ").arg(god) : QString())
        .replace("{god}", god)
        .replace("{foe}", message.otherGod ? message.otherGod->name() : god)
        .replace("{turn}", QString::number(message.turn))
        .replace("{amount}", QString::number(message.amount))
        .replace("{ceiling}", QString::number(message.ceiling))
        .replace("{when}", whenText(message));
}

QString meaning(const Message& message, GameVersion version)
{
    const Wording& found = wordingOf(message);
    return isNetHack(version) && !found.meaningInNetHack.isEmpty() ? found.meaningInNetHack : found.meaning;
}

GameVersions versionsOf(const Message& message)
{
    return wordingOf(message).versions;
}

Message wordedFor(Message message, GameVersion version)
{
    const auto found = std::ranges::find_if(wordings(), [&](const Wording& each) {
        return each.message.kind == message.kind && each.message.value == message.value && each.versions.has(version);
    });
    message.variant = found == wordings().end() ? message.variant : found->message.variant;
    return message;
}

Messages allMessages(God god, God other, GameVersions versions)
{
    Messages messages;
    for (const Wording& wording : wordings()) {
        if ((wording.versions & versions).isEmpty()) {
            continue;
        }
        Message message = wording.message;
        if (wording.pattern.contains("{god}")) {
            message.god = god;
        }
        if (wording.pattern.contains("{foe}")) {
            (message.god ? message.otherGod : message.god) = other;
        }
        messages << message;
    }
    return messages;
}

std::optional<MessageMatch> matchMessage(const QString& text, GameVersions versions)
{
    static const WordingSet set = allWordings(Qt::CaseSensitive);
    return longestMatch(set, text, versions);
}

std::optional<Message> parseMessage(const QString& text, GameVersions versions)
{
    static const WordingSet set = allWordings(Qt::CaseInsensitive);
    const QString compact = text.simplified();
    const auto match = longestMatch(set, compact, versions);
    return match && match->length == compact.size() ? std::optional(match->message) : std::nullopt;
}

} // namespace yendor::piety
