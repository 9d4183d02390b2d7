#include "core/read/paste/wrappedlines.h"

#include "core/read/frame/menuentry.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// Whether a line is the rest of a sentence, which the game wrapped.
bool wrapsOnto(const Sentence& open, const ScreenLine& next, bool covered)
{
    static const QRegularExpression thing(R"(^(?:an?|the|\d++) )");
    constexpr qsizetype mostLines = 4;
    if (next.number - open.firstLine >= mostLines || next.text.startsWith(u'<')
        || (next.turn && next.turn != open.turns.least)) {
        return false;
    }
    // The lines of a list have no full stop: the pack, the things on the floor, and the discoveries.
    if (entryStarting(next.text) || (open.text.contains(thing) && next.text.contains(thing))
        || (open.text.endsWith(u')') && next.text.endsWith(u')'))) {
        return false;
    }
    return startsMidSentence(next.text) || (!covered && (open.isPrompt() || open.hasPlayersWords()));
}

} // namespace

bool startsMidSentence(const QString& line)
{
    static const QRegularExpression start(R"(^(?:[a-z({]|\d++[.)]|ESP\b|Yendor\b|Aethiopica\b|Eye of ))");
    return line.contains(start);
}

void readSentences(PastedScreen& screen)
{
    QList<Sentence>& sentences = screen.sentences;
    for (ScreenLine line : std::as_const(screen.messages)) {
        std::optional<Sentence> open;
        if (!sentences.isEmpty() && sentences.last().cut
            && wrapsOnto(sentences.last(), line, screen.covered && !screen.historyWindow)) {
            open = sentences.takeLast();
            line.text.prepend(open->text + u' ');
        }
        const qsizetype first = sentences.size();
        addSentences(sentences, line);
        if (open && first < sentences.size()) {
            sentences[first].firstLine = open->firstLine;
            sentences[first].turns = open->turns;
        }
    }
    for (Sentence& sentence : sentences) {
        sentence.isPasted = true;
    }
    screen.lastStamp = screen.messages.isEmpty() ? std::nullopt : screen.messages.last().turn;

    // One that has been answered shows its answer, or has another message after it.
    QList<ScreenLine> last = screen.pieces;
    last += screen.messages.mid(screen.messages.size() - 1);
    for (const ScreenLine& line : std::as_const(last)) {
        if (const auto question = lastQuestionIn(line.text);
            question && question->answer.isEmpty() && !screen.question) {
            screen.question = question;
        }
    }
}

} // namespace yendor::read
