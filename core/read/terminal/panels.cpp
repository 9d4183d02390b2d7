#include "core/read/terminal/panels.h"

#include "core/read/frame/menuentry.h"
#include "core/read/terminal/pane.h"

#include <QHash>

#include <numeric>

namespace yendor::read {
namespace {

QString lettersIn(const Window& window, bool chosenOnly)
{
    QString letters;
    for (const QString& line : window.lines) {
        if (const auto entry = entryStarting(line); entry && (entry->isChosen || !chosenOnly)) {
            letters += entry->letter;
        }
    }
    return letters;
}

std::optional<Question> questionAskedBy(const Window& window)
{
    if (const QString letters = lettersIn(window, false); !letters.isEmpty()) {
        const QString& title = window.lines.first();
        return title.startsWith(u"What do you want to ") && title.endsWith(u'?')
                   ? std::optional(Question{title, letters + " or ?*"})
                   : std::nullopt;
    }
    constexpr qsizetype mostLines = 4;
    return window.lines.size() > mostLines ? std::nullopt : lastQuestionIn(window.lines.join(u' '));
}

void addPiece(Frame& frame, const QString& line, bool isAttribute)
{
    (isAttribute ? frame.attributes : frame.pieces) << ScreenLine{line, frame.attributes.size() + frame.pieces.size()};
}

/// The lines of the pages before this window's, if all of them were seen.
QStringList turnPage(QList<QStringList>& pages, const Window& window)
{
    const PageMark mark = pageMarkEnding(window.lines.value(window.lines.size() - 1)).value_or(PageMark());
    if (mark.pages == 1 || mark.page > pages.size() + 1) {
        return {};
    }
    pages.resize(mark.page - 1);
    const QStringList before = std::accumulate(pages.cbegin(), pages.cend(), QStringList());
    pages << window.lines;
    return before;
}

} // namespace

void addWindows(Frame& frame, const QList<Window>& windows, QList<QStringList>& pages)
{
    for (const Window& window : windows) {
        if (window.lines.startsWith("Previous messages") || window.lines.startsWith("Message History")) {
            continue;
        }
        // A list of attributes is given from its heading, since what it lacks is evidence too.
        QStringList earlier = turnPage(pages, window);
        earlier.erase(earlier.cbegin(), std::ranges::find_if(std::as_const(earlier), headsAttributes));
        bool isAttribute = false;
        for (const QString& line : earlier + window.lines) {
            isAttribute = isAttribute || headsAttributes(line);
            frame.enlightenment = frame.enlightenment || headsEnlightenment(line);
            addPiece(frame, line, isAttribute);
        }
    }
}

bool PanelReader::follow(const TerminalGrid& grid, QRect area)
{
    if (std::exchange(m_area, area) != area) {
        m_hasChanged = !area.isEmpty();
        m_underfoot = area.isEmpty() ? std::nullopt : m_underfoot;
    }
    m_hasChanged = m_hasChanged || grid.hasChanged(area);
    return m_hasChanged;
}

void PanelReader::addTo(Frame& frame, const TerminalGrid& grid, bool listsFloor)
{
    const QRect panel = m_area;
    QString pack;
    Underfoot underfoot{.whole = true};
    QString heading;
    std::optional<bool> showsAll; // it does if a blank row comes before its edge or a scroll mark
    for (int row = panel.top(); row <= std::min(panel.bottom(), grid.bottom) && !isBar(grid, {panel.left(), row});
         ++row) {
        const QStringView text = grid.text(row, panel).trimmed();
        const bool isMarked = !listsFloor && hasScrollMark(text);
        if (isMarked && text.contains(u'{')) {
            break; // it is scrolled sideways, and shows only the ends of names
        }
        if (text.isEmpty() || isLineDrawing(text.front()) || isRule(text.front()) || isMarked) {
            showsAll = showsAll.value_or(text.isEmpty());
            continue;
        }
        if (!heading.isEmpty()) {
            underfoot.lines << text.toString().simplified();
        } else if (text.startsWith(u"Things that ")) {
            heading = text.toString().simplified();
        } else {
            pack.append(text).append(u'\n');
        }
    }
    if (constexpr QStringView title = u"Inventory:"; !pack.isEmpty() && !pack.startsWith(title)) {
        pack.prepend(u'\n').prepend(title); // curses gives it none
    }
    if (!listsFloor && showsAll == true && !pack.isEmpty()) {
        pack.append(u"(end)");
    }
    const bool isNew = std::exchange(m_pack, pack) != pack;
    for (const QString& line : isNew ? pack.split(u'\n', Qt::SkipEmptyParts) : QStringList()) {
        addPiece(frame, line.simplified(), false);
    }
    for (const QString& line : heading.isEmpty() ? QStringList() : QStringList(heading) + underfoot.lines) {
        addPiece(frame, line, false);
    }
    frame.underfoot = m_underfoot = listsFloor ? std::optional(underfoot) : std::nullopt;
    m_hasChanged = false;
}

QList<ScreenLine> textWritten(const TerminalGrid& grid, QRect topLine)
{
    QList<ScreenLine> lines;
    for (int row = grid.written.top(); row <= grid.written.bottom(); ++row) {
        if (grid.writtenIn(row).isEmpty() || topLine.contains(topLine.left(), row)) {
            continue;
        }
        for (const QStringView inPane : grid.text(row).tokenize(u'│')) {
            if (hasWords(inPane)) {
                lines << ScreenLine{inPane.toString().simplified(), row};
            }
        }
    }
    return lines;
}

std::optional<Question> questionAskedBy(const QList<Window>& windows)
{
    for (const Window& window : windows) {
        if (auto question = questionAskedBy(window)) {
            return question;
        }
    }
    return std::nullopt;
}

QChar chosenIn(const QList<Window>& windows)
{
    const QString chosen = windows.isEmpty() ? QString() : lettersIn(windows.last(), true);
    return chosen.size() == 1 ? chosen.front() : QChar();
}

std::optional<Question> actionChosenIn(const QList<Window>& windows, QChar item)
{
    static const QHash<QChar, QString> verbs{{u'd', "drop"},  {u'e', "eat"},   {u'O', "sacrifice"}, {u'P', "put on"},
                                             {u'q', "drink"}, {u'r', "read"},  {u't', "throw"},     {u'T', "take off"},
                                             {u'W', "wear"},  {u'w', "wield"}, {u'z', "zap"}};
    if (item.isNull() || windows.isEmpty() || !windows.last().lines.value(0).startsWith(u"Do what with ")) {
        return std::nullopt;
    }
    for (const QString& line : windows.last().lines) {
        // A container's menu has the same title, and entries in lower case.
        if (const auto entry = entryStarting(line);
            entry && entry->isChosen && entry->text.front().isUpper() && verbs.contains(entry->letter)) {
            return Question{.text = "What do you want to " + verbs[entry->letter] + u'?', .answer = item};
        }
    }
    return std::nullopt;
}

int altarsIn(const TerminalGrid& grid, QRect map)
{
    constexpr int mostRows = 21;
    qsizetype altars = 0;
    for (int row = map.top(); row < map.top() + std::min(map.height(), mostRows); ++row) {
        altars += std::ranges::count_if(grid.text(row, map), [](QChar glyph) {
            return groundShownBy(glyph.unicode()) == HeroPosition::Ground::Altar;
        });
    }
    return static_cast<int>(altars);
}

bool hasStraySentence(const TerminalGrid& grid, const Layout& layout)
{
    const QRect rows = grid.written & layout.pane;
    for (int row = rows.top(); row <= std::min(rows.bottom(), layout.status.top()); ++row) {
        const QRect area(layout.map.left(), row, layout.map.width(), 1);
        if (!area.intersects(layout.messages) && !area.intersects(layout.status) && startsWithMessage(grid, area)) {
            return true;
        }
    }
    return false;
}

} // namespace yendor::read
