#include "core/piety/model/message.h"

#include "core/common/limits.h"
#include "core/common/memo.h"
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

/// A quick test, in either case, of the pattern's first few letters.
bool mayStartWith(QStringView text, QStringView pattern)
{
    constexpr qsizetype few = 12;
    constexpr char16_t lowerCase = 0x20;
    for (qsizetype at = 0; at < std::min(few, pattern.size()) && pattern[at] != u'{'; ++at) {
        if (at == text.size() || (text[at].unicode() | lowerCase) != (pattern[at].unicode() | lowerCase)) {
            return false;
        }
    }
    return true;
}

/// Reads the parts of a message off the front of a text.
class Cursor
{
public:
    Cursor(QStringView text, Qt::CaseSensitivity letterCase)
        : m_rest(text), m_case(letterCase)
    {
    }

    [[nodiscard]] qsizetype left() const { return m_rest.size(); }

    bool take(QStringView literal)
    {
        const bool found = mayStartWith(m_rest, literal) && m_rest.startsWith(literal, m_case);
        if (found) {
            m_rest = m_rest.sliced(literal.size());
        }
        return found;
    }

    std::optional<God> takeGod()
    {
        static const QStringList names = [] {
            QStringList all;
            std::ranges::transform(allGods(), std::back_inserter(all), &God::name);
            return all;
        }();
        const auto found = std::ranges::find_if(names, [&](const QString& name) { return take(name); });
        return found == names.end() ? std::nullopt : std::optional(*(allGods().begin() + (found - names.begin())));
    }

    /// "The voice of Tyr booms: ", if it is there.
    std::optional<God> takeVoice()
    {
        Cursor after = *this;
        const auto god = after.take(u"The voice of ") ? after.takeGod() : std::nullopt;
        const auto verbs = {u" booms out: ", u" thunders: ", u" rings out: ", u" booms: "};
        if (!god || std::ranges::none_of(verbs, [&](QStringView verb) { return after.take(verb); })) {
            return std::nullopt;
        }
        *this = after;
        return god;
    }

    bool takeWhen(Message& message)
    {
        static const QRegularExpression when(
            R"(^(?:just now|(\d{1,10}) turns? ago)(?:, and used (\d{1,3}) wish(?:es)? since then)?)",
            QRegularExpression::CaseInsensitiveOption);
        constexpr qsizetype longest = 80;
        const auto match = when.match(m_rest.left(longest).toString());
        message.turnsAgo = static_cast<int>(std::min<qint64>(match.captured(1).toLongLong(), limits::amount));
        message.wishes = match.captured(2).toInt();
        return match.hasMatch() && take(match.captured());
    }

    bool takeTurn(Message& message)
    {
        constexpr qsizetype mostDigits = 9;
        const QStringView start = m_rest.left(mostDigits);
        const QStringView digits(start.begin(),
                                 std::ranges::find_if_not(start, [](QChar each) { return each.isDigit(); }));
        message.turn = digits.toInt();
        return !digits.isEmpty() && take(digits);
    }

    /// A few words of one sentence, up to the text that `pattern` starts with.
    bool skipWords(QStringView pattern)
    {
        constexpr qsizetype longest = 60;
        const QStringView next = pattern.left(pattern.indexOf(u'{'));
        const qsizetype end = m_rest.left(longest + next.size()).indexOf(next, 1, m_case);
        const auto endsWords = [](QChar each) { return QStringView(u".!?\"<>:").contains(each); };
        return end > 0 && std::ranges::none_of(m_rest.first(end), endsWords) && take(m_rest.first(end));
    }

    /// `rest` is the pattern after the slot.
    bool takeSlot(QStringView slot, QStringView rest, Message& message)
    {
        if (slot == u"{voice}") {
            message.god = takeVoice();
            return true;
        }
        if (slot == u"{god}" || slot == u"{foe}") {
            auto& god = message.god ? message.otherGod : message.god;
            god = takeGod();
            return god.has_value();
        }
        return slot == u"{when}" ? takeWhen(message) : slot == u"{turn}" ? takeTurn(message) : skipWords(rest);
    }

    bool takePattern(QStringView pattern, Message& message)
    {
        while (true) {
            const qsizetype open = pattern.indexOf(u'{');
            if (open < 0 || !take(pattern.first(open))) {
                return open < 0 && take(pattern);
            }
            const qsizetype close = pattern.indexOf(u'}', open) + 1;
            const QStringView slot = pattern.sliced(open, close - open);
            pattern = pattern.sliced(close);
            if (!takeSlot(slot, pattern, message)) {
                return false;
            }
        }
    }

private:
    QStringView m_rest;
    Qt::CaseSensitivity m_case;
};

/// The wordings that start with this letter or with a slot, in their order.
const QList<const Wording*>& wordingsFor(QChar initial)
{
    thread_local QHash<QChar, QList<const Wording*>> index;
    const auto found = index.constFind(initial);
    if (found != index.cend()) {
        return *found;
    }
    QList<const Wording*>& list = index[initial];
    for (const Wording& wording : wordings()) {
        if (mayStartWith({&initial, 1}, QStringView(wording.compact).first(1))) {
            list << &wording;
        }
    }
    return list;
}

std::optional<MessageMatch> matchInCase(QStringView text, Qt::CaseSensitivity letterCase, GameVersions versions)
{
    if (text.isEmpty()) {
        return std::nullopt;
    }
    const bool startsWithGod = Cursor(text, letterCase).takeGod().has_value();
    constexpr QStringView voice = u"{voice}";
    const bool hasVoice = mayStartWith(text, u"The voice of");
    std::optional<MessageMatch> longest;
    for (const Wording* each : wordingsFor(text[0])) {
        const Wording& wording = *each;
        if ((wording.versions & versions).isEmpty()) {
            continue;
        }
        const QStringView pattern = wording.compact;
        const bool worthTrying =
            pattern[0] == u'{'
                ? startsWithGod || pattern[1] == u'='
                      || (pattern[1] == u'v' && (hasVoice || mayStartWith(text, pattern.sliced(voice.size()))))
                : mayStartWith(text, pattern);
        if (!worthTrying) {
            continue;
        }
        Cursor cursor(text, letterCase);
        if (Message message = wording.message; cursor.takePattern(pattern, message)) {
            if (!longest || text.size() - cursor.left() > longest->length) {
                longest = MessageMatch{message, text.size() - cursor.left()};
            }
            if (!pattern.back().isLetter()) {
                break; // only the start of a sentence can give way to a fuller wording
            }
        }
    }
    return longest;
}

} // namespace

bool Message::fits(const Message& given) const
{
    return kind == given.kind && (value == anyValue || value == given.value) && (!god || !given.god || god == given.god)
           && (!otherGod || otherGod == given.otherGod);
}

const Message* findMessage(const Messages& messages, MessageKind kind)
{
    const auto found = std::ranges::find(messages, kind, &Message::kind);
    return found == messages.end() ? nullptr : &*found;
}

QString wording(const Message& message, Rules rules)
{
    const QString god = message.god.value_or(moloch).name();
    if (message.kind == MessageKind::Band && rules == Rules::Published) {
        return bandOf(bands().at(message.value).piety.most, rules).sentence(god);
    }
    static const QRegularExpression anyWords(R"(\{=([^}]*)\})");
    QString text = wordingOf(message).pattern;
    if (text.contains(u"{=")) {
        text.replace(anyWords, "\\1");
    }
    return text.replace("{voice}", message.god ? QStringLiteral("The voice of %1 booms out: ").arg(god) : QString())
        .replace("{god}", god)
        .replace("{foe}", message.otherGod ? message.otherGod->name() : god)
        .replace("{turn}", QString::number(message.turn))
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

std::optional<MessageMatch> matchMessage(QStringView text, GameVersions versions)
{
    return remembered(text.toString(), versions, [](const QString& given, GameVersions games) {
        return matchInCase(given, Qt::CaseSensitive, games);
    });
}

std::optional<Message> parseMessage(const QString& text, GameVersions versions)
{
    return remembered(text, versions, [](const QString& given, GameVersions games) {
        const QString compact = given.simplified();
        const auto match = matchInCase(compact, Qt::CaseInsensitive, games);
        return match && match->length == compact.size() ? std::optional(match->message) : std::nullopt;
    });
}

} // namespace yendor::piety
