#include "core/amulet/phrases.h"

#include "core/amulet/catalogue.h"
#include "core/common/names.h"
#include "core/common/searchwords.h"

#include <QSet>

#include <algorithm>
#include <tuple>

namespace yendor::amulet {
namespace {

/// What a phrase holds of one amulet.
struct Showing {
    Match match;
    /// It has "amulet of change" and not merely "change", or the amulet's word of the status line.
    bool outright = false;
    bool named = false;
    QSet<QString> stems{};

    [[nodiscard]] auto rank() const
    {
        return std::tuple(outright, stems.size(), named, factsOf(match.kind, {}).danger == Danger::Deadly);
    }
};

class Phrase
{
public:
    explicit Phrase(const QString& text)
        : m_words(u' ' + wordsOf(text) + u' '), m_stems(stemsOf(text))
    {
    }

    [[nodiscard]] Showing showingOf(Kind kind, const QList<SearchCue>& cues) const
    {
        Showing showing{{kind, Relevance::Phrase}};
        const SearchTerms terms = searchTermsOf(kind);
        for (const QString& name : namesOf(kind) + terms.aliases) {
            if (take(name, showing)) {
                showing.named = true;
                showing.outright = showing.outright || (name.contains(u"amulet") && has(name));
            }
        }
        QStringList effects = terms.keywords;
        for (const SearchCue& cue : cues) {
            if (cue.kinds.contains(kind) && !cue.isStatus) {
                effects << cue.spellings;
            } else if (cue.kinds.first() == kind && cue.isStatus) {
                takeStatus(cue, showing);
            }
        }
        for (const QString& effect : std::as_const(effects)) {
            if (take(effect, showing) && !showing.named) {
                showing.match.context = effect;
            }
        }
        return showing;
    }

private:
    /// In full, in short, and by the initials that players use: "ols" is what remains of `"oLS`.
    static QStringList namesOf(Kind kind)
    {
        QString initials;
        for (const QString& word : wordsOf(shortName(kind)).split(u' ')) {
            initials += kind == Kind::Esp ? word : word.first(1);
        }
        QStringList names{wordsOf(keyOf(kind)), wordsOf(shortName(kind))};
        if (isOrdinary(kind) || kind == Kind::Yendor) {
            names << "ao" + initials;
        }
        if (initials.size() > 1) {
            names << u'o' + initials << initials;
        }
        return names;
    }

    [[nodiscard]] bool has(const QString& words) const { return m_words.contains(u' ' + words + u' '); }

    /// A status word that is also English counts only in a status line.
    void takeStatus(const SearchCue& cue, Showing& showing) const
    {
        for (const QString& word : cue.spellings) {
            if (has(word) && (cue.kinds.size() == 1 || has("pw"))) {
                showing.outright = true;
                showing.stems << word;
                showing.match.context = word;
            }
        }
    }

    /// Whether each word of the term is here, in any order. A long one may have a slip in it.
    bool take(const QString& term, Showing& showing) const
    {
        constexpr qsizetype longWord = 7;
        QSet<QString> found;
        for (const QString& wanted : stemsOf(term)) {
            const auto stem = std::ranges::find_if(m_stems, [&](const QString& typed) {
                return typed == wanted
                       || (wanted.size() >= longWord && typed.front() == wanted.front()
                           && editDistance(typed, wanted) <= 1);
            });
            if (stem == m_stems.end()) {
                return false;
            }
            found << *stem;
        }
        showing.stems += found;
        return !found.isEmpty();
    }

    QString m_words;
    QStringList m_stems;
};

} // namespace

QList<Match> findInPhrase(const QString& text, GameVersion version)
{
    const Phrase phrase(text);
    const QList<SearchCue> cues = searchCuesOf(version);
    QList<Showing> showings;
    for (const Kind kind : kindsOf(version)) {
        if (const Showing showing = phrase.showingOf(kind, cues); !showing.stems.isEmpty()) {
            showings << showing;
        }
    }
    std::ranges::stable_sort(showings, std::greater(), &Showing::rank);
    QList<Match> matches;
    std::ranges::transform(showings, std::back_inserter(matches), &Showing::match);
    return matches;
}

} // namespace yendor::amulet
