#include "core/text/piety/pietyreader.h"

#include "core/common/limits.h"
#include "core/text/piety/edibles.h"
#include "core/text/piety/eventgrouper.h"
#include "core/text/piety/screens.h"
#include "core/text/variants.h"

#include <QMap>
#include <QRegularExpression>

namespace yendor::text {
namespace {

using piety::Cue;

/// The lines of a message area as one text, so that wrapping does not matter.
class MessageScanner
{
public:
    MessageScanner(const QList<ScreenLine>& lines, EventGrouper& grouper, QSet<qsizetype>& used)
        : m_lines(lines), m_grouper(grouper), m_used(used)
    {
        for (const ScreenLine& line : lines) {
            m_starts << m_text.size();
            m_text += line.text + u' ';
        }
    }

    void scan()
    {
        qsizetype lastEnd = -2;
        for (qsizetype at = 0; at < m_text.size(); ++at) {
            while (m_line + 1 < m_starts.size() && m_starts[m_line + 1] <= at) {
                ++m_line;
            }
            if (at > 0 && m_text[at - 1] != u' ' && m_text[at - 1] != u'<') {
                continue;
            }
            qsizetype length = readItem(at);
            if (length == 0 && startsMessage(at)) {
                length = readPrompt(at);
                length = length > 0 ? length : readMessage(at, at == lastEnd + 1);
            }
            if (length > 0) {
                lastEnd = at + length;
                for (qsizetype line = m_line; line < m_starts.size() && m_starts[line] < lastEnd; ++line) {
                    m_used << m_lines[line].number;
                }
                at = lastEnd - 1;
            }
        }
    }

private:
    /// Words inside a message, such as the name that a player gave an item, are never taken for one.
    [[nodiscard]] bool startsMessage(qsizetype at) const
    {
        constexpr qsizetype spilledLetters = 3;
        const qsizetype column = at - m_starts[m_line];
        return column == 0 || (column <= spilledLetters && m_lines[m_line].turn) || m_text[at - 1] == u'<'
               || QStringView(u".!?>])\"").contains(m_text[at - 2]);
    }

    [[nodiscard]] QString ahead(qsizetype at) const
    {
        constexpr qsizetype longest = 200;
        return m_text.mid(at, longest);
    }

    /// "k - a jackal corpse."
    qsizetype readItem(qsizetype at)
    {
        constexpr qsizetype marker = 4;
        if (!m_text[at].isLetter() || QStringView(m_text).mid(at + 1, marker - 1) != u" - ") {
            return 0;
        }
        // An entry of a list ends with its line, and a message may wrap.
        const qsizetype lineEnd = m_starts[m_line] + m_lines[m_line].text.size();
        auto stock = readEdible(ahead(at + marker));
        if (!stock) {
            stock = readEdible(ahead(at + marker).left(std::max<qsizetype>(0, lineEnd - at - marker)));
        }
        m_grouper.learnLetter(m_text[at], stock);
        return stock ? marker : 0;
    }

    qsizetype readPrompt(qsizetype at)
    {
        static const QRegularExpression byLetter(
            R"(^What do you want to sacrifice\?(?: \[[^\]<]*+\]:? (?:\d++ ?)?(\S)>)?)");
        static const QRegularExpression onFloor(R"(^There (?:is|are) ([^;.<]++); sacrifice (?:it|one)\? \[\w++\]: y>)");
        static const QRegularExpression level(R"(^Welcome to experience level ([1-9]|[12]\d|30)\.)");
        const QStringView rest = QStringView(m_text).sliced(at);
        if (!rest.startsWith(u"Wh") && !rest.startsWith(u"There") && !rest.startsWith(u"Welcome")) {
            return 0;
        }
        const QString text = ahead(at);
        auto match = byLetter.match(text);
        if (match.hasMatch()) {
            m_grouper.chooseLetter(match.hasCaptured(1) ? match.captured(1).front() : QChar());
        } else if (match = onFloor.match(text); match.hasMatch()) {
            m_grouper.chooseFromFloor(readEdible(match.captured(1)));
        } else if (match = level.match(text); match.hasMatch()) {
            m_grouper.add(
                {m_lines[m_line].turn, piety::Change{piety::Attribute::Level, match.captured(1).toInt()}, {}, true});
        }
        return match.capturedLength();
    }

    qsizetype readMessage(qsizetype at, bool adjacent)
    {
        const auto match = piety::matchMessage(QStringView(m_text).sliced(at));
        if (!match) {
            return 0;
        }
        m_grouper.hear(match->message, m_lines[m_line].turn, adjacent);
        return match->length;
    }

    const QList<ScreenLine>& m_lines;
    EventGrouper& m_grouper;
    QSet<qsizetype>& m_used;
    QString m_text;
    QList<qsizetype> m_starts;
    qsizetype m_line = 0;
};

piety::Messages readAttributes(const Screen& screen, QSet<qsizetype>& used)
{
    piety::Messages seen;
    for (qsizetype index = 0; index < screen.attributes.size(); ++index) {
        const ScreenLine& line = screen.attributes[index];
        const auto match = piety::matchMessage(line.text + u' ' + screen.attributes.value(index + 1).text);
        if (match && (match->message.cue == Cue::Band || isOfEnlightenment(match->message.cue))
            && !findCue(seen, match->message.cue)) {
            seen << match->message;
            used << line.number;
        }
    }
    // The lines about luck stand between these two, so with both in view their absence is news.
    if (screen.enlightenment && findCue(seen, Cue::Aligned) && findCue(seen, Cue::Band)) {
        constexpr int neitherLuckyNorUnlucky = 3;
        if (!findCue(seen, Cue::Lucky)) {
            seen << piety::Message{Cue::Lucky, neitherLuckyNorUnlucky};
        }
        if (std::ranges::none_of(
                seen, [](const auto& each) { return each.cue >= Cue::ExtraLuck && each.cue <= Cue::NoLuckItem; })) {
            seen << piety::Message{Cue::NoLuckItem};
        }
    }
    return seen;
}

/// A dumplog lists every gift, but keeps only the last messages. The gifts before those become rows, among gaps.
QList<piety::Row> earlierGifts(const Screens& layout, PietyReading& reading)
{
    static const QRegularExpression received(R"(^On T:([1-9]\d{0,8}) you received .* from ([\w -]+)\.$)");
    QList<piety::Row> gifts;
    for (const ScreenLine& piece : layout.pieces) {
        const auto match = received.match(piece.text);
        const auto god = match.hasMatch() ? std::ranges::find(piety::allGods(), match.captured(2), &piety::God::name)
                                          : piety::allGods().end();
        if (god != piety::allGods().end() && gifts.size() < limits::gifts) {
            gifts << piety::Row{match.captured(1).toInt(), piety::Offer{}, {{Cue::Gift, 0, *god}}, true};
            reading.usedLines << piece.number;
        }
    }
    const auto inMessages =
        std::ranges::count_if(reading.rows, [](const piety::Row& row) { return findCue(row.seen, Cue::Gift); });
    QList<piety::Row> rows;
    for (const piety::Row& gift : gifts.first(std::max<qsizetype>(0, gifts.size() - inMessages))) {
        rows << gift << piety::Row{gift.turn, piety::Gap{}, {}, true};
    }
    for (qsizetype gap = 1; gap + 1 < rows.size(); gap += 2) {
        rows[gap].turn = rows[gap + 1].turn;
    }
    return rows;
}

void readInventory(const Screens& layout, PietyReading& reading)
{
    static const QRegularExpression entry(R"((?:^| )([a-zA-Z$])(?: -|\)) ([^<>]{1,150}[^.<>])$)");
    static const QRegularExpression coins(R"(^(\d{1,10}) gold pieces?)");
    QMap<QChar, piety::Stock> byLetter;
    for (const ScreenLine& piece : layout.pieces) {
        const auto match = entry.match(piece.text.right(200));
        const QString name = match.captured(2);
        if (!match.hasMatch() || name.contains(u". ")) {
            continue;
        }
        if (const auto gold = coins.match(name); gold.hasMatch()) {
            reading.gold = static_cast<int>(std::min<qint64>(gold.captured(1).toLongLong(), limits::amount));
            reading.usedLines << piece.number;
        } else if (const auto stock = readEdible(name)) {
            byLetter.insert(match.captured(1).front(), *stock);
            reading.usedLines << piece.number;
        }
    }
    reading.items = byLetter.values();
}

/// The welcome, a dumplog's first line and the character screen name the hero. The last letters may be cut off.
void readIdentity(const Screens& layout, PietyReading& reading)
{
    static const QRegularExpression welcome(
        R"((lawful|neutral|chaotic) (?:male |female )?(huma|elv|dwar|gnom|orc)\w*+ ?(\w*+))");
    static const QRegularExpression field(R"(^(race|role|alignment) ?: (\w++))");
    const auto name = [&](const QString& word) {
        for (const piety::Race race : valuesOf<piety::Race>()) {
            reading.race = word.startsWith(keyOf(race).left(2)) ? race : reading.race;
        }
        for (const piety::Role role : valuesOf<piety::Role>()) {
            constexpr qsizetype telling = 4;
            reading.role = word.startsWith(keyOf(role).left(telling)) ? role : reading.role;
        }
        reading.alignment = fromKey<Alignment>(word) ? fromKey<Alignment>(word) : reading.alignment;
    };
    for (qsizetype index = 0; index < layout.pieces.size(); ++index) {
        const ScreenLine& piece = layout.pieces[index];
        if (piece.text.contains(u"FIQHack!") || (layout.dumplog && index == 0)) {
            const auto match = welcome.match(piece.text + u' ' + layout.pieces.value(index + 1).text);
            for (int part = 1; part <= match.lastCapturedIndex(); ++part) {
                name(match.captured(part));
                reading.usedLines << piece.number;
            }
        } else if (const auto match = field.match(piece.text); match.hasMatch()) {
            name(match.captured(2));
            reading.usedLines << piece.number;
        }
    }
}

} // namespace

PietyReading readPiety(const QStringList& lines)
{
    const Screens layout = splitScreens(rulesOutFiqHack(lines) ? QStringList() : lines);
    PietyReading reading{.gold = layout.gold,
                         .level = layout.level,
                         .usedLines = {layout.statusLines.begin(), layout.statusLines.end()}};
    EventGrouper grouper;
    for (const Screen& screen : layout.screens) {
        const qsizetype usedBefore = reading.usedLines.size();
        MessageScanner(screen.messages, grouper, reading.usedLines).scan();
        if (const piety::Messages seen = readAttributes(screen, reading.usedLines); !seen.isEmpty()) {
            grouper.add({screen.turn, piety::Notice{}, seen, true});
        }
        const auto shown =
            std::max(screen.turn, screen.messages.isEmpty() ? std::nullopt : screen.messages.last().turn);
        if (shown || reading.usedLines.size() > usedBefore) {
            reading.turn = shown;
        }
    }
    reading.rows = grouper.finish();
    if (layout.dumplog) {
        reading.rows = earlierGifts(layout, reading) + reading.rows;
    }
    readInventory(layout, reading);
    readIdentity(layout, reading);
    return reading;
}

} // namespace yendor::text
