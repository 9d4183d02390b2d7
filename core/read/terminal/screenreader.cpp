#include "core/read/terminal/screenreader.h"

#include "core/read/frame/statusline.h"
#include "core/read/terminal/emulator.h"
#include "core/read/terminal/prompts.h"

#include <QRegularExpression>

namespace yendor::read {
namespace {

/// Rows that have not been drawn on share their text from pass to pass.
bool isSame(QStringView one, QStringView other)
{
    return one.size() == other.size() && (one.data() == other.data() || one == other);
}

/// To share the list itself would have the emulator copy every row at its next character.
void copyChanged(const QList<Row>& from, QList<Row>& to)
{
    to.resize(from.size());
    for (qsizetype index = 0; index < from.size(); ++index) {
        if (Row& row = to[index];
            !row.text.isSharedWith(from[index].text) || !row.inks.isSharedWith(from[index].inks)) {
            row = from[index];
        }
    }
}

/// Whether two status lines are the same but for the turn, hit points and energy.
bool differInCounters(QStringView one, QStringView other)
{
    const auto isFigure = [](QChar each) { return each.isDigit() || each == u'[' || each == u' '; };
    const auto afterFigure = [&](QStringView text) {
        return QStringView(std::ranges::find_if_not(text, isFigure), text.end());
    };
    while (!isSame(one, other)) {
        QStringView same(one.begin(), std::ranges::mismatch(one, other).in1);
        while (!same.isEmpty() && isFigure(same.back())) {
            same.chop(1);
        }
        if (!same.endsWith(u"T:") && !same.endsWith(u"HP:") && !same.endsWith(u"Pw:")) {
            return false;
        }
        one = afterFigure(one.sliced(same.size()));
        other = afterFigure(other.sliced(same.size()));
    }
    return true;
}

} // namespace

bool mayMeetAltar(std::optional<read::HeroPosition> from, std::optional<read::HeroPosition> to)
{
    const auto isOnFloor = [](std::optional<read::HeroPosition> at) {
        return at && at->ground == read::HeroPosition::Ground::Floor;
    };
    return from != to && !(isOnFloor(from) && isOnFloor(to));
}

std::optional<ScreenUpdate> ScreenReader::look(const TerminalGrid& grid)
{
    const auto hasStepped = [this](std::optional<read::HeroPosition> now) {
        return now && mayMeetAltar(m_position, now);
    };
    if (!hasStepped(positionIn(grid)) && hasOnlyMapChanged(grid)) {
        return std::nullopt;
    }
    findLayout(grid);
    const QRect area = readMessages(grid);
    ScreenUpdate update{.messages = m_transcript.take(), .position = positionIn(grid)};
    for (int row = area.top(); row <= area.bottom(); ++row) {
        update.paused = update.paused || hasPause(grid.view(row).mid(area.left(), area.width()));
    }
    const bool isNews = !update.messages.isEmpty() || update.paused != m_paused;
    const News news = isNews ? News::Words : newsIn(grid, area);
    copyChanged(grid.rows, m_rows);
    m_paused = update.paused;
    if (news == News::None && !hasStepped(update.position)) {
        return std::nullopt;
    }
    update.isTick = news != News::Words;
    m_position = update.position;
    addRest(update, grid, area);
    return update;
}

void ScreenReader::addRest(ScreenUpdate& update, const TerminalGrid& grid, const QRect& messages)
{
    static const QRegularExpression statusLabel(R"(\b(?:HP|Pw|St|T|Xp|Exp):)");
    const bool isTty = m_layout && m_layout->frontEnd == FrontEnd::Tty;
    const bool isStatusCovered = m_layout && m_layout->isStatusCovered(grid);
    m_gists.resize(grid.rows.size());
    update.rows.reserve(grid.rows.size());
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        const QString& drawn = grid.rows[row].text;
        std::optional<QString> edited;
        if (row >= messages.top() && row <= messages.bottom()) {
            const qsizetype hidden = QStringView(drawn).mid(messages.left(), messages.width()).size();
            edited = hidden == drawn.size() ? QString()
                                            : QString(drawn).replace(messages.left(), hidden, QString(hidden, u' '));
        }
        if (isStatusCovered && std::abs(row - m_layout->statusRow) <= 1) { // it may cut a number short, or hide a word
            edited = edited.value_or(drawn).replace(statusLabel, QString());
        }
        const QString& text = edited ? *edited : drawn;
        Gist& gist = m_gists[row];
        if (isTty && !isSame(gist.text, text)) {
            gist = {text, hasWords(text), static_cast<int>(std::ranges::count_if(text, [](QChar each) {
                        return each == u'_' || each == u'Ω';
                    }))};
        }
        if (!isTty || gist.hasWords) {
            update.rows << text;
        } else {
            update.altars += gist.altars;
            if (update.rows.isEmpty() || !update.rows.constLast().isEmpty()) {
                update.rows.emplaceBack();
            }
        }
    }
}

QString ScreenReader::openQuestion(const TerminalGrid& grid) const
{
    constexpr qsizetype longestAnswer = 4; // " yes"
    const QString before = grid.text(grid.cursor.y()).left(grid.cursor.x());
    const QString& question = m_transcript.question();
    const QString end = question.right(before.trimmed().size() / 2 + 1); // it may have wrapped
    const qsizetype at = before.lastIndexOf(end);
    return at >= 0 && grid.cursor.x() - at - end.size() <= longestAnswer ? question : QString();
}

void ScreenReader::findLayout(const TerminalGrid& grid)
{
    const auto isAsBefore = [&](qsizetype row) { return isSame(grid.view(row), m_rows.value(row).text); };
    if (m_layout && m_layout->showsStatus(grid) && grid.rows.size() == m_rows.size()
        && differInCounters(grid.view(m_layout->statusRow), m_rows.at(m_layout->statusRow).text)
        && isAsBefore(m_layout->statusRow - 1)) {
        return;
    }
    // It is kept while the status stays put, because a box can pass for a frame.
    const std::optional<Layout> found = Layout::of(grid);
    if (found
        && (!m_layout || found->statusRow != m_layout->statusRow || found->framed != m_layout->framed
            || found->frontEnd > m_layout->frontEnd)) {
        m_layout = found;
        m_hasSeenGame = true;
    }
    if (found) {
        if (grid.text(found->statusRow).contains(u" Exp:")) {
            m_topLine.expectBarePrompts();
        }
        return;
    }
    for (const Row& row : grid.rows) {
        if (row.text.contains(u"Hack, Copyright")) {
            m_layout.reset();
            m_topLine = {};
            m_window = {};
            m_hasSeenGame = true;
            if (row.text.contains(u"1985-2003")) {
                m_topLine.expectBarePrompts();
            }
        }
    }
}

QRect ScreenReader::readMessages(const TerminalGrid& grid)
{
    if (m_layout && m_layout->frontEnd != FrontEnd::Tty) {
        m_window.look(grid, *m_layout, m_transcript);
        return m_layout->isCovered(grid) ? QRect() : m_layout->messages;
    }
    // With no status, row 0 is as a rule the top of a window, such as a page of the history.
    const auto isText = [](const Row& row) { return hasWords(row.text); };
    const bool isMessageRow = m_layout ? m_layout->showsStatus(grid) || std::ranges::count_if(grid.rows, isText) < 2
                                       : grid.text(0).contains(u", welcome ");
    const int rows = m_topLine.look(isMessageRow ? grid : TerminalGrid(), m_transcript);
    if (m_layout) {
        const QStringView first = read::turnIn(grid.view(m_layout->statusRow));
        if (const QStringView turn = first.isEmpty() ? read::turnIn(grid.view(m_layout->statusRow + 1)) : first;
            !turn.isEmpty() && turn != m_turn) {
            m_turn = turn.toString();
            m_topLine.noteTurnChanged(m_transcript);
        }
    }
    return {0, 0, Emulator::columns, rows};
}

std::optional<read::HeroPosition> ScreenReader::positionIn(const TerminalGrid& grid) const
{
    using enum read::HeroPosition::Ground;
    const QPoint hero = grid.hero.value_or(QPoint(-1, -1));
    if (!m_layout || grid.at(hero) != u'@' || hero.y() <= m_layout->messages.bottom() || hero.y() >= m_layout->statusRow
        || !m_layout->showsStatus(grid)) {
        return std::nullopt;
    }
    return read::HeroPosition{hero, QStringView(u"_Ωπ").contains(grid.underHero)       ? Altar
                                    : QStringView(u".·#░▒<>").contains(grid.underHero) ? Floor
                                                                                       : Hidden};
}

/// Whether a row that has changed has words to read, in the panel at its side or in the rest.
bool ScreenReader::hasNewWords(QStringView text, QStringView before) const
{
    const qsizetype panel = m_layout ? m_layout->messages.right() + 1 : Emulator::columns;
    if (isSame(text.mid(panel), before.mid(panel))) {
        text = text.left(panel);
    }
    return !before.startsWith(text) && hasWords(text);
}

bool ScreenReader::hasOnlyMapChanged(const TerminalGrid& grid) const
{
    if (!m_layout || grid.cornerWritten || grid.rows.size() != m_rows.size()) {
        return false;
    }
    const int first = m_layout->messages.bottom() + 4; // a long message or a question's box may reach so far
    for (qsizetype index = 0; index < grid.rows.size(); ++index) {
        const Row& row = grid.rows[index];
        const bool isMap = index >= first && index < m_layout->statusRow - 1;
        if (isSame(row.text, m_rows[index].text) ? !isMap && row.inks != m_rows[index].inks
                                                 : !isMap || hasNewWords(row.text, m_rows[index].text)) {
            return false;
        }
    }
    return true;
}

ScreenReader::News ScreenReader::newsIn(const TerminalGrid& grid, const QRect& messages) const
{
    News news = News::None;
    for (qsizetype row = 0; row < grid.rows.size(); ++row) {
        const qsizetype from = row <= messages.bottom() ? messages.right() + 1 : 0;
        const QStringView text = grid.view(row).mid(from);
        const QStringView before = row < m_rows.size() ? QStringView(m_rows[row].text).mid(from) : QStringView();
        if (isSame(text, before)) {
            continue;
        }
        const bool isStatus = m_layout && row >= m_layout->statusRow && row <= m_layout->statusRow + 1;
        if (isStatus && differInCounters(text, before)) {
            news = News::Tick;
        } else if (isStatus || hasNewWords(text, before)) {
            return News::Words;
        }
    }
    return news;
}

} // namespace yendor::read
