#include "core/amulet/search.h"

#include "core/amulet/catalogue.h"
#include "core/common/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::amulet {
namespace {

/// Lower-case words with single spaces and no punctuation.
QString wordsOf(const QString& text)
{
    QString words;
    for (const QChar character : text) {
        if (character != u'\'' && character != u'\u2019') {
            words += character.isLetterOrNumber() ? character : u' ';
        }
    }
    return foldedName(words);
}

/// The words less what so many names begin or end with: "an amulet of life saving" is "life saving".
QString withoutCommonWords(QString words)
{
    static const QRegularExpression common(
        R"(^(?:(?:an?|the) )?(?:(?:blessed|uncursed|cursed) (?=.*amulet))?(?:amulets?(?: of?\b)?(?: |$))?(?:(?:versus|vs) )?(?:the )?| amulets?$)");
    return words.remove(common);
}

QString squeezed(QString words)
{
    return words.remove(u' ');
}

QString initialsOf(const QString& words)
{
    QString initials;
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts)) {
        initials += word.front();
    }
    return initials;
}

bool hasWordsStarting(const QString& words, const QString& start)
{
    return (u' ' + words).contains(u' ' + start);
}

/// Whether `typed` is `word`, or the start of it, but for a slip or two. Short words must be exact.
bool isSlipFor(const QString& typed, const QString& word)
{
    const int slips = typed.size() >= 8 ? 2 : typed.size() >= 4 ? 1 : 0;
    if (typed.size() > word.size() + slips) {
        return false;
    }
    return editDistance(typed, word) <= slips
           || (typed.size() >= 5 && editDistance(typed, QStringView(word).left(typed.size())) <= 1);
}

/// Whether each typed word starts a word of the text, in any order.
bool holdsEveryWord(const QString& words, const QString& typed, bool forgiveSlips)
{
    const QStringList held = words.split(u' ');
    return std::ranges::all_of(typed.split(u' '), [&](const QString& wanted) {
        return std::ranges::any_of(held, [&](const QString& word) {
            return word.startsWith(wanted) || (forgiveSlips && isSlipFor(wanted, word));
        });
    });
}

struct SearchText {
    explicit SearchText(const QString& typed)
    {
        constexpr qsizetype longest = 500;
        static const QRegularExpression shorthand(R"(^(?:["\x{201C}\x{201D}]|a)(?:o|v) ?([a-z ]*)$)");
        const QString text = typed.trimmed().left(longest);
        words = wordsOf(text);
        const auto abbreviation = shorthand.match(foldedName(text));
        abbreviated = abbreviation.captured(1);
        name = abbreviation.hasMatch() && abbreviated.isEmpty() ? QString() : withoutCommonWords(words);
    }

    QString words;
    QString name;
    /// What follows the `"o` or `Ao` of an abbreviation.
    QString abbreviated;
};

std::optional<Relevance> matchName(const SearchText& text, Kind kind)
{
    const QString full = wordsOf(keyOf(kind));
    const QString name = withoutCommonWords(full);
    const QString typed = squeezed(text.name);
    if (typed.isEmpty() || typed == squeezed(name) || squeezed(text.words) == squeezed(full)) {
        return Relevance::Name;
    }
    const QStringList aliases = searchTermsOf(kind).aliases;
    const QString initials = initialsOf(name);
    if (aliases.contains(text.name) || aliases.contains(text.abbreviated) || text.abbreviated == initials
        || (initials.size() > 1 && typed == initials)) {
        return Relevance::Abbreviation;
    }
    if (squeezed(name).startsWith(typed) || full.startsWith(text.words)) {
        return Relevance::NameStart;
    }
    const bool abbreviates =
        !text.abbreviated.isEmpty()
        && (initials.startsWith(text.abbreviated) || squeezed(name).startsWith(squeezed(text.abbreviated)));
    if (abbreviates || holdsEveryWord(name, text.name, false) || (typed.size() >= 3 && name.contains(text.name))
        || (typed.size() >= 3 && hasWordsStarting(full, text.words))) {
        return Relevance::NamePart;
    }
    if (isSlipFor(typed, squeezed(name)) || (text.words.contains(u' ') && editDistance(text.words, full) <= 2)) {
        return Relevance::NameTypo;
    }
    const auto nearlyTyped = [&](const QString& alias) {
        return typed.size() >= 3 && (alias.startsWith(text.name) || (typed.size() >= 5 && isSlipFor(text.name, alias)));
    };
    if (holdsEveryWord(name, text.name, true) || std::ranges::any_of(aliases, nearlyTyped)) {
        return Relevance::NamePartTypo;
    }
    return std::nullopt;
}

/// Keeps the best way in which one amulet matches.
class BestMatch
{
public:
    explicit BestMatch(Kind kind)
        : m_kind(kind)
    {
    }

    void offer(Relevance relevance, const QString& context = {})
    {
        if (!m_best || relevance < m_best->relevance) {
            m_best = Match{m_kind, relevance, context};
        }
    }

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] const std::optional<Match>& match() const { return m_best; }

private:
    Kind m_kind;
    std::optional<Match> m_best;
};

void matchAppearances(BestMatch& best, const SearchText& text, Version version)
{
    for (const Appearance appearance : appearancesOf(version)) {
        const QString key = keyOf(appearance);
        if (key == text.name) {
            best.offer(Relevance::Appearance, key);
        } else if (text.name.size() >= 3 && key.startsWith(text.name)) {
            best.offer(Relevance::AppearancePart, key);
        } else if (isSlipFor(text.name, key)) {
            best.offer(Relevance::Typo, key);
        }
    }
}

void matchEffects(BestMatch& best, const SearchText& text, Version version)
{
    for (const QString& keyword : searchTermsOf(best.kind()).keywords) {
        if (keyword == text.name) {
            best.offer(Relevance::Keyword, keyword);
        } else if (holdsEveryWord(keyword, text.name, false)) {
            best.offer(Relevance::KeywordPart, keyword);
        } else if (holdsEveryWord(keyword, text.name, true)) {
            best.offer(Relevance::Typo, keyword);
        }
    }
    for (const Note& note : notesOn(best.kind(), version)) {
        if (note.topic != Topic::Versions && text.name.size() >= 3
            && holdsEveryWord(wordsOf(note.text), text.name, false)) {
            best.offer(note.topic <= Topic::Carried ? Relevance::Description : Relevance::Background, note.text);
        }
    }
}

void matchMessages(BestMatch& best, const SearchText& text, const QList<MessageMatch>& heard, Version version)
{
    for (const auto& [message, whole] : heard) {
        if (message.kinds.contains(best.kind()) || (whole && message.kinds.isEmpty() && isOrdinary(best.kind()))) {
            const Relevance relevance = whole ? Relevance::Message : Relevance::MessagePart;
            best.offer(message.versions.contains(version) ? relevance : Relevance::OtherVersionMessage, message.text);
        }
    }
    if (!best.match()) {
        for (const Message& message : messagesOf(best.kind(), version)) {
            if (holdsEveryWord(wordsOf(message.text), text.words, true)) {
                best.offer(Relevance::Typo, message.text);
            }
        }
    }
}

/// Whether the words hold each fixed part of a message, in order.
bool holdsMessage(const QString& words, const QString& message)
{
    static const QRegularExpression variablePart("<[^>]*>");
    const QString padded = u' ' + words + u' ';
    qsizetype from = 0;
    return std::ranges::all_of(message.split(variablePart), [&](const QString& part) {
        const QString fixed = wordsOf(part);
        from = fixed.isEmpty() ? from : padded.indexOf(u' ' + fixed + u' ', from);
        return from >= 0;
    });
}

} // namespace

QList<Match> findAmulets(const QString& text, Version version)
{
    const SearchText wanted(text);
    if (wanted.words.isEmpty() && !text.trimmed().isEmpty() && text.trimmed() != u"\"") {
        return {};
    }
    const QList<MessageMatch> heard = findMessages(text, version);
    QList<Match> matches;
    for (const Kind kind : kindsOf(version)) {
        BestMatch best(kind);
        if (const auto relevance = matchName(wanted, kind)) {
            best.offer(*relevance);
        }
        if (!wanted.name.isEmpty()) {
            if (isOrdinary(kind)) {
                matchAppearances(best, wanted, version);
            }
            matchEffects(best, wanted, version);
            matchMessages(best, wanted, heard, version);
        }
        if (best.match()) {
            matches << *best.match();
        }
    }
    std::ranges::stable_sort(matches, {}, &Match::relevance);

    // Guesses are for when nothing fits, and an appearance is not to be read as a word in the notes.
    if (!matches.isEmpty()) {
        const Relevance first = matches.first().relevance;
        matches.removeIf([first](const Match& match) {
            return match.relevance != first
                   && (match.relevance >= Relevance::Background || first == Relevance::Appearance);
        });
    }
    return matches;
}

QList<MessageMatch> findMessages(const QString& text, Version version)
{
    const QString words = SearchText(text).words;
    QList<MessageMatch> matches;
    if (words.size() < 3) {
        return matches;
    }
    for (const Message& message : allMessages()) {
        const bool whole = holdsMessage(words, message.text);
        if (whole || hasWordsStarting(wordsOf(message.text), words)) {
            matches << MessageMatch{message, whole};
        }
    }
    std::ranges::stable_sort(matches, std::greater(), [version](const MessageMatch& match) {
        return std::pair(match.whole, match.message.versions.contains(version));
    });
    return matches;
}

std::optional<Message> latestStrangling(const QStringList& lines, Version version)
{
    constexpr qsizetype screenful = 60;
    const QString ending = lines.last(std::min(lines.size(), screenful)).join(u' ').simplified();
    std::optional<Message> latest;
    qsizetype latestAt = -1;
    for (const Message& message : allMessages()) {
        const qsizetype at = message.kinds == QList{Kind::Strangulation} ? ending.lastIndexOf(message.text) : -1;
        if (at > latestAt || (at >= 0 && at == latestAt && message.versions.contains(version))) {
            latest = message;
            latestAt = at;
        }
    }
    return latest;
}

} // namespace yendor::amulet
