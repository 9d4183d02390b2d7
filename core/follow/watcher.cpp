#include "core/follow/watcher.h"

#include "core/follow/emulator.h"
#include "core/follow/prompts.h"

#include <QRegularExpression>

namespace yendor::follow {
namespace {

/// A status line less the figures that change from turn to turn.
QString withoutCounters(QString line)
{
    for (const QStringView label : {QStringView(u"T:"), QStringView(u"HP:"), QStringView(u"Pw:")}) {
        if (const qsizetype at = line.indexOf(label); at >= 0) {
            const qsizetype start = at + label.size();
            const auto isPart = [](QChar each) { return each.isDigit() || each == u'[' || each == u' '; };
            const QStringView rest = QStringView(line).sliced(start);
            line.remove(start, std::ranges::find_if_not(rest, isPart) - rest.begin());
        }
    }
    return line;
}

} // namespace

std::optional<Sight> Watcher::look(const Picture& picture)
{
    findLayout(picture);
    const QRect area = readMessages(picture);
    Sight sight{.messages = m_transcript.take()};
    const News news = sight.messages.isEmpty() ? newsIn(picture) : News::Words;
    m_rows = picture.rows;
    if (news == News::None) {
        return std::nullopt;
    }
    sight.isTick = news == News::Tick;
    sight.rows.reserve(picture.rows.size());
    sight.footing = footingIn(picture);
    for (const Row& row : picture.rows) {
        QString text = row.text;
        if (sight.rows.size() >= area.top() && sight.rows.size() <= area.bottom()) {
            const QString hidden = text.mid(area.left(), area.width());
            sight.paused = sight.paused || hasPause(hidden);
            text.replace(area.left(), hidden.size(), QString(hidden.size(), u' '));
        }
        sight.rows << text;
    }
    static const QRegularExpression statusLabel(R"(\b(?:HP|Pw|St|T|Xp|Exp):)");
    if (m_layout && m_layout->isStatusCovered(picture)) { // it may cut a number short, or hide a word
        for (qsizetype row = m_layout->statusRow - 1;
             row < std::min<qsizetype>(m_layout->statusRow + 2, sight.rows.size()); ++row) {
            sight.rows[row].replace(statusLabel, QString());
        }
    }
    return sight;
}

QString Watcher::openQuestion(const Picture& picture) const
{
    constexpr qsizetype longestAnswer = 4; // " yes"
    const QString before = picture.text(picture.cursor.y()).left(picture.cursor.x());
    const QString& question = m_transcript.question();
    const QString end = question.right(before.trimmed().size() / 2 + 1); // it may have wrapped
    const qsizetype at = before.lastIndexOf(end);
    return at >= 0 && picture.cursor.x() - at - end.size() <= longestAnswer ? question : QString();
}

void Watcher::findLayout(const Picture& picture)
{
    const auto isAsBefore = [&](qsizetype row) { return picture.text(row) == m_rows.value(row).text; };
    if (m_layout && m_layout->showsStatus(picture) && picture.rows.size() == m_rows.size()
        && isAsBefore(m_layout->statusRow) && isAsBefore(m_layout->statusRow - 1)) {
        return;
    }
    // It is kept while the status stays put, because a box can pass for a frame.
    const std::optional<Layout> found = Layout::of(picture);
    if (found
        && (!m_layout || found->statusRow != m_layout->statusRow || found->framed != m_layout->framed
            || found->frontEnd > m_layout->frontEnd)) {
        m_layout = found;
        m_hasSeenGame = true;
    }
    if (found) {
        if (picture.text(found->statusRow).contains(u" Exp:")) {
            m_topLine.expectBarePrompts();
        }
        return;
    }
    for (const Row& row : picture.rows) {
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

QRect Watcher::readMessages(const Picture& picture)
{
    static const QRegularExpression turnField(R"( T:(\d++))");
    if (m_layout && m_layout->frontEnd != FrontEnd::Tty) {
        m_window.look(picture, *m_layout, m_transcript);
        return m_layout->isCovered(picture) ? QRect() : m_layout->messages;
    }
    // With no status, row 0 is as a rule the top of a window, such as a page of the history.
    const auto isText = [](const Row& row) { return hasWords(row.text); };
    const bool isMessageRow = m_layout
                                  ? m_layout->showsStatus(picture) || std::ranges::count_if(picture.rows, isText) < 2
                                  : picture.text(0).contains(u", welcome ");
    const int rows = m_topLine.look(isMessageRow ? picture : Picture(), m_transcript);
    if (m_layout) {
        const QString status = picture.text(m_layout->statusRow) + picture.text(m_layout->statusRow + 1);
        if (const QString turn = turnField.match(status).captured(1);
            !turn.isEmpty() && std::exchange(m_turn, turn) != turn) {
            m_topLine.noteTurnChanged(m_transcript);
        }
    }
    return {0, 0, Emulator::columns, rows};
}

std::optional<text::Footing> Watcher::footingIn(const Picture& picture) const
{
    using enum text::Footing::Ground;
    const QPoint hero = picture.hero.value_or(QPoint(-1, -1));
    if (!m_layout || !m_layout->showsStatus(picture) || picture.at(hero) != u'@'
        || hero.y() <= m_layout->messages.bottom() || hero.y() >= m_layout->statusRow) {
        return std::nullopt;
    }
    return text::Footing{hero, QStringView(u"_Ωπ").contains(picture.underHero)       ? Altar
                               : QStringView(u".·#░▒<>").contains(picture.underHero) ? Floor
                                                                                     : Hidden};
}

Watcher::News Watcher::newsIn(const Picture& picture) const
{
    News news = News::None;
    for (qsizetype row = 0; row < picture.rows.size(); ++row) {
        const QString& text = picture.rows[row].text;
        const QString before = row < m_rows.size() ? m_rows[row].text : QString();
        if (text == before) {
            continue;
        }
        const bool isStatus = m_layout && row >= m_layout->statusRow && row <= m_layout->statusRow + 1;
        if (isStatus && withoutCounters(text) == withoutCounters(before)) {
            news = News::Tick;
        } else if (isStatus || (!before.startsWith(text) && hasWords(text))) {
            return News::Words;
        }
    }
    return news;
}

} // namespace yendor::follow
