#include "core/read/frame/sentences.h"

#include "core/common/memo.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

const QRegularExpression& playersWords()
{
    static const QRegularExpression words(R"(^You (?:read|feel the words): "|\b(?:named|called) )");
    return words;
}

bool isEngraving(const QString& text)
{
    return text.startsWith(u"You read: \"") || text.startsWith(u"You feel the words: \"");
}

/// The length of the sentence that the text starts with; 0 if its end is not there.
qsizetype sentenceLength(const QString& text)
{
    static const QRegularExpression plainEnd(R"((?:[.!]++|\?(?! \[))[")]?(?= |$)|:(?= ++"|$))");
    // The game puts two spaces between messages, and never two in a name.
    static const QRegularExpression wideEnd(R"([.!?][")]?(?=  |$))");
    static const QRegularExpression promptEnd(R"(>(?=  |$)|> (?!.*>))");
    static const QRegularExpression quoteEnd(R"("\.?(?=  |$)|"\. (?!.*"))");
    static const QRegularExpression bracketEnd(R"(\])");
    const auto endBy = [&](const QRegularExpression& end, qsizetype from = 0) {
        return std::max<qsizetype>(0, end.match(text, from).capturedEnd());
    };
    if (text.startsWith(u'<') || text.startsWith(u'[')) {
        return endBy(text.startsWith(u'<') ? promptEnd : bracketEnd);
    }
    if (isEngraving(text)) {
        return endBy(quoteEnd, text.indexOf(u'"') + 1);
    }
    const qsizetype plain = endBy(plainEnd);
    const bool isKill = text.startsWith(u"You kill ") || text.startsWith(u"You destroy ");
    return !isKill && text.left(plain).contains(playersWords()) ? endBy(wideEnd) : plain;
}

/// Whether a line is the rest of a sentence, which the game wrapped.
bool wrapsOnto(const Sentence& open, const ScreenLine& next, bool covered)
{
    static const QRegularExpression midSentence(R"(^(?![a-zA-Z$] - )(?:[a-z({]|\d++[.)]))");
    constexpr qsizetype mostLines = 4;
    if (next.number - open.firstLine >= mostLines || next.text.startsWith(u'<')
        || (next.turn && next.turn != open.turns.least)) {
        return false;
    }
    return next.text.contains(midSentence) || (!covered && (open.isPrompt() || open.hasPlayersWords()));
}

} // namespace

int Sentence::turnsTaken() const
{
    return text.startsWith(u'[') && text.endsWith(u" turns]")
               ? std::max(0, QStringView(text).sliced(1).chopped(7).toInt())
               : 0;
}

bool Sentence::hasPlayersWords() const
{
    return text.contains(playersWords());
}

QList<Sentence> sentencesOf(const Frame& screen)
{
    static const QRegularExpression repeats(R"(^\((\d{1,9})x\))");
    constexpr qsizetype longestLine = 1000;
    constexpr int mostRepeats = 20;
    QList<Sentence> sentences;
    for (const ScreenLine& line : screen.messages) {
        Sentence next{.turns = line.turn ? Range::exactly(*line.turn) : Range{}, .firstLine = line.number};
        QString rest = line.text.left(longestLine);
        if (!sentences.isEmpty() && sentences.last().cut
            && wrapsOnto(sentences.last(), line, screen.covered && !screen.historyWindow)) {
            next = sentences.takeLast();
            rest.prepend(next.text + u' ');
        }
        next.lastLine = line.number;
        while (!rest.isEmpty()) {
            qsizetype length = remembered(rest, [](const QString& given) { return sentenceLength(given); });
            if (rest.startsWith(u'(') && rest.contains(repeats) && !sentences.isEmpty()) {
                const auto count = repeats.match(rest);
                sentences +=
                    QList<Sentence>(std::clamp(count.captured(1).toInt(), 1, mostRepeats) - 1, sentences.last());
                length = count.capturedEnd();
            } else {
                next.cut = length == 0;
                length = next.cut ? rest.size() : length;
                next.text = rest.left(length).simplified();
                sentences << next;
            }
            rest = rest.mid(length).trimmed();
            next.firstLine = line.number;
        }
    }
    return sentences;
}

QString textFrom(const QList<Sentence>& sentences, qsizetype index)
{
    constexpr qsizetype longestMessage = 3;
    QString text;
    for (qsizetype each = index; each < std::min(index + longestMessage, sentences.size()); ++each) {
        text += sentences[each].text + u' ';
    }
    return text;
}

} // namespace yendor::read
