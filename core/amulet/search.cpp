#include "core/amulet/search.h"

#include "core/amulet/catalogue.h"
#include "core/amulet/phrases.h"
#include "core/common/names.h"
#include "core/common/searchwords.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::amulet {
namespace {

/// No name or message is nearly as long.
constexpr qsizetype longestSearch = 500;

/// `"` is the symbol of an amulet, and other keyboards have other quotes.
QString withPlainQuotes(QString text)
{
    static const QRegularExpression quote(
        R"(['`\x{B4}\x{2018}\x{2019},]{2}|[\x{A8}\x{AB}\x{BB}\x{2DD}\x{2018}-\x{201F}\x{2033}\x{2039}\x{203A}\x{300C}-\x{300F}\x{301D}-\x{301F}\x{FF02}])");
    return text.replace(quote, "\"");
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
        static const QRegularExpression shorthand(R"(^(?:["'] ?|a)(?:o|v) ?([a-z ]*?) ?["?]?$)");
        const QString text = typed.trimmed().left(longestSearch);
        words = wordsOf(text);
        const auto abbreviation = shorthand.match(foldedName(withPlainQuotes(text)));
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

void matchAppearances(BestMatch& best, const SearchText& text, GameVersion version)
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

void matchEffects(BestMatch& best, const SearchText& text, GameVersion version)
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
        if (note.topic != Topic::GameVersions && text.name.size() >= 3
            && holdsEveryWord(wordsOf(note.text), text.name, false)) {
            best.offer(note.topic <= Topic::Carried ? Relevance::Description : Relevance::Background, note.text);
        }
    }
}

void matchCues(BestMatch& best, const SearchText& text, const QList<SearchCue>& cues)
{
    for (const SearchCue& cue : cues) {
        if (cue.kinds.contains(best.kind()) && cue.spellings.contains(text.name)) {
            const bool likeliest = cue.kinds.first() == best.kind();
            const Relevance first = cue.isStatus ? Relevance::Status : Relevance::Keyword;
            best.offer(likeliest ? first : Relevance::Place, text.name);
        }
    }
}

/// The amulets of which some note has all that a question asks about.
QList<Match> notesAnswering(const QString& question, GameVersion version)
{
    const QStringList stems = stemsOf(question);
    QList<Match> matches;
    for (const Kind kind : kindsOf(version)) {
        const QList<Note> notes = notesOn(kind, version);
        const auto note = std::ranges::find_if(notes, [&](const Note& each) {
            return each.topic != Topic::GameVersions && holdsStems(stemsOf(each.text), stems);
        });
        if (note != notes.end()) {
            matches << Match{kind, Relevance::Background, note->text};
        }
    }
    return matches;
}

/// Puts what the words of a phrase point to ahead of whatever merely has them in its notes.
void addPhraseMatches(QList<Match>& matches, const QString& text, GameVersion version)
{
    for (const Match& match : findInPhrase(text.trimmed().left(longestSearch), version)) {
        matches.removeIf([&](const Match& held) { return held.kind == match.kind; });
        matches << match;
    }
}

void matchMessages(BestMatch& best, const SearchText& text, const QList<MessageMatch>& heard, GameVersion version)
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

QStringList fixedPartsOf(const QString& message)
{
    static const QRegularExpression variablePart("<[^>]*>");
    return message.split(variablePart);
}

/// Whether the words hold each fixed part of a message, in order.
bool holdsMessage(const QString& words, const QString& message)
{
    const QString padded = u' ' + words + u' ';
    qsizetype from = 0;
    return std::ranges::all_of(fixedPartsOf(message), [&](const QString& part) {
        const QString fixed = wordsOf(part);
        from = fixed.isEmpty() ? from : padded.indexOf(u' ' + fixed + u' ', from);
        return from >= 0;
    });
}

} // namespace

QList<Match> findAmulets(const QString& text, GameVersion version)
{
    const SearchText wanted(text);
    if (wanted.words.isEmpty() && !text.trimmed().isEmpty() && withPlainQuotes(text.trimmed()) != u"\"") {
        return {};
    }
    const QList<MessageMatch> heard = findMessages(text, version);
    const QList<SearchCue> cues = searchCuesOf(version);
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
            matchCues(best, wanted, cues);
            matchMessages(best, wanted, heard, version);
        }
        if (best.match()) {
            matches << *best.match();
        }
    }
    const bool vague =
        std::ranges::none_of(matches, [](const Match& match) { return match.relevance < Relevance::Phrase; });
    if (vague && std::ranges::none_of(heard, &MessageMatch::whole)) {
        addPhraseMatches(matches, text, version);
    }
    if (matches.isEmpty()) {
        matches = notesAnswering(wanted.words, version);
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

QList<MessageMatch> findMessages(const QString& text, GameVersion version)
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

} // namespace yendor::amulet
