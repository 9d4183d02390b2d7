#include "core/read/paste/overlap.h"

#include <array>

namespace yendor::read {
namespace {

/// With its spaces collapsed, a name swallows the rest of its line.
bool mayHideMore(const Sentence& sentence)
{
    return sentence.cut || (sentence.text.size() > 20 && sentence.hasPlayersWords());
}

bool isSameSentence(const Sentence& a, const Sentence& b)
{
    // A question may have been seen before it was answered.
    const auto isUnanswered = [](const Sentence& asked, const Sentence& answered) {
        return asked.text.endsWith(u": ?>") && answered.text.startsWith(asked.text.chopped(2));
    };
    return !(a.turns & b.turns).isEmpty()
           && (a.readsAs(b) || isUnanswered(a, b) || isUnanswered(b, a) || (mayHideMore(a) && b.startsWith(a))
               || (mayHideMore(b) && a.startsWith(b)));
}

struct Agreement {
    /// The first of the screen's sentences that took part.
    qsizetype start = 0;
    bool hadCuts = false;
};

/// Matches the two lists backwards from these ends, until one runs out or `heard` comes to a gap.
std::optional<Agreement> agreement(const QList<Sentence>& heard, qsizetype heardEnd, const QList<Sentence>& sentences,
                                   qsizetype end)
{
    constexpr qsizetype mostHidden = 3;
    // The sentence that a cut one stands for may lie a few further back.
    const auto skipTo = [](const Sentence& cut, const QList<Sentence>& list, qsizetype& at) {
        // A question has a line to itself, so it neither hides anything nor is hidden.
        for (qsizetype back = at - 1; back >= std::max<qsizetype>(0, at - mostHidden) && mayHideMore(cut)
                                      && !cut.isPrompt() && !list[back + 1].isPrompt();
             --back) {
            if (isSameSentence(cut, list[back])) {
                at = back;
                return true;
            }
        }
        return false;
    };
    Agreement found;
    qsizetype here = end - 1;
    for (qsizetype there = heardEnd - 1; there >= 0 && here >= 0; --there) {
        // A screen's top line may start in the middle of a wrapped sentence.
        const bool isTail = (here == 0 && end > 1 && heard[there].endsWith(sentences[0]))
                            || (heard[there].afterGap && here < end - 1 && sentences[here].endsWith(heard[there]));
        if (!isTail && !isSameSentence(heard[there], sentences[here]) && !skipTo(sentences[here], heard, there)
            && (here == end - 1 || !skipTo(heard[there], sentences, here))) {
            return std::nullopt;
        }
        found = {here--, found.hadCuts || heard[there].cut};
        if (heard[there].afterGap) {
            break;
        }
    }
    return found;
}

/// A game often says one line again word for word, so that alone does not show where a screen belongs.
bool isOneLine(const QList<Sentence>& sentences, qsizetype first, qsizetype end)
{
    return sentences[first].firstLine == sentences[end - 1].lastLine;
}

/// The fewest turns in which the sentences from `first` on can have been said. A fast hero acts twice in some.
qint64 leastTurnsFor(const QList<Sentence>& sentences, qsizetype first)
{
    qint64 turns = 0;
    qint64 actions = 0;
    for (const Sentence& sentence : sentences.sliced(first)) {
        turns += sentence.turnsTaken();
        actions += sentence.isPrompt() ? 1 : 0;
    }
    return std::ranges::max(std::array{qint64{1}, turns, actions / 2});
}

Overlap overlapByWords(const QList<Sentence>& heard, const QList<Sentence>& sentences, std::optional<int> elapsed,
                       const std::function<bool(qsizetype)>& isRitual)
{
    Overlap overlap;
    const auto agreesUpTo = [&](qsizetype end) { return agreement(heard, heard.size(), sentences, end); };
    for (qsizetype end = sentences.size(); end > 0 && !heard.isEmpty() && !overlap.joins; --end) {
        if (const auto found = agreesUpTo(end)) {
            overlap = {found->start, end, end, true, found->hadCuts};
        }
    }
    if (!overlap.joins || sentences.last().turns.isExact() || elapsed.value_or(0) <= 0) {
        return overlap;
    }

    if (overlap.start > 0 && isOneLine(sentences, overlap.start, overlap.fresh)) {
        return {.fresh = overlap.fresh};
    }
    // Where the text repeats itself, a shorter overlap fits as well, if there was time for the rest.
    // The end of an offering is trusted to be the old one, but a whole offering may have been made again.
    const bool hasPrompt = std::ranges::any_of(sentences.first(overlap.fresh), &Sentence::isPrompt);
    bool onlyRitual = overlap.start == 0 && (overlap.fresh == sentences.size() || hasPrompt);
    for (qsizetype end = overlap.fresh - 1; end >= overlap.start && leastTurnsFor(sentences, end) <= *elapsed; --end) {
        onlyRitual = onlyRitual && isRitual(end);
        if (end == 0 ? onlyRitual : agreesUpTo(end).has_value()) {
            overlap.doubtful = end;
        }
    }
    return overlap;
}

} // namespace

Overlap overlapOf(const Frame& screen, const ReadSoFar& before, const std::function<bool(qsizetype)>& isRitual)
{
    const QList<Sentence>& sentences = screen.sentences;
    // A question that stands alone is the game's latest word, though the same was asked a moment ago.
    if (sentences.size() == 1 && screen.question && !screen.covered && !before.wasAsking) {
        return {};
    }
    const auto elapsed = screen.turn() && before.turn ? std::optional(*screen.turn() - *before.turn) : std::nullopt;
    Overlap overlap = overlapByWords(before.heard, sentences, elapsed, isRitual);
    if (!overlap.joins && screen.isStamped() && before.lastEvent) {
        // The stamps tell instead. A history that starts on the last turn read carries on from there.
        const auto isOld = [&](const Sentence& each) { return each.turns.least <= *before.lastEvent; };
        const bool carriesOn = !before.heard.isEmpty() && sentences.value(0).turns.least >= *before.lastEvent;
        overlap.start = overlap.doubtful = overlap.fresh = carriesOn ? 0 : std::ranges::count_if(sentences, isOld);
    }
    return overlap;
}

bool endsWithin(const QList<Sentence>& heard, const QList<Sentence>& sentences)
{
    for (qsizetype end = heard.size(); end > 0 && !sentences.isEmpty(); --end) {
        const auto found = agreement(heard, end, sentences, sentences.size());
        if (found
            && (found->start == 0 || sentences.last().turns.isExact()
                || !isOneLine(sentences, found->start, sentences.size()))) {
            return true;
        }
    }
    return false;
}

bool startAlike(const QList<Sentence>& a, const QList<Sentence>& b)
{
    const auto [inA, inB] = std::ranges::mismatch(a, b, [](const Sentence& x, const Sentence& y) {
        // What a paste cut short may have no mark of it.
        return x.startsWith(y) || y.startsWith(x);
    });
    return inA == a.end() || inB == b.end();
}

void dateSentences(QList<Sentence>& sentences, qsizetype first, Range span)
{
    qint64 earliest = span.least;
    for (qsizetype index = first; index < sentences.size(); ++index) {
        Range& turns = sentences[index].turns;
        turns = turns.isExact() ? turns : Range{earliest, span.most};
        earliest = std::min(span.most, turns.least + sentences[index].turnsTaken());
    }
    // "[9 turns]" comes at the end of its action, so those turns passed after a sentence only if another began between.
    qint64 latest = span.most;
    qint64 pending = 0;
    for (qsizetype index = sentences.size() - 1; index >= first && span.hasMost(); --index) {
        Sentence& sentence = sentences[index];
        if (sentence.turnsTaken() > 0) {
            latest -= std::exchange(pending, sentence.turnsTaken());
        }
        sentence.turns.most = std::clamp(latest, sentence.turns.least, sentence.turns.most);
        if (sentence.isPrompt()) {
            latest -= std::exchange(pending, 0);
        }
    }
}

void remember(QList<Sentence>& heard, const QList<Sentence>& sentences, const Overlap& overlap)
{
    // A history that reaches further back than what was heard takes its place.
    const bool replaces = overlap.joins && overlap.start > 0;
    QList<Sentence> news = sentences.sliced(replaces ? 0 : overlap.joins ? overlap.fresh : overlap.doubtful);
    if (news.isEmpty()) {
        return;
    }
    news.first().afterGap = replaces || !overlap.joins;
    if (replaces) {
        heard.clear();
    }
    heard += std::move(news);
    heard.remove(0, std::max<qsizetype>(0, heard.size() - mostRemembered));
    heard.first().afterGap = true;
}

} // namespace yendor::read
