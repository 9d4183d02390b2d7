#include "core/words/amulet/article.h"

#include <QRegularExpression>

namespace yendor::amulet::words {
namespace {

QString tableAsHtml(const QList<QStringList>& table)
{
    QString html = R"(<table cellspacing="0" cellpadding="2">)";
    for (const QStringList& row : table) {
        const QString cell =
            &row == &table.first() ? R"(<td align="%1"><b>%2</b>&nbsp;</td>)" : R"(<td align="%1">%2&nbsp;</td>)";
        html += "<tr>";
        for (const QString& text : row) {
            html += cell.arg(&text == &row.first() ? "left" : "right", text.toHtmlEscaped());
        }
        html += "</tr>";
    }
    return html + "</table>";
}

/// A point that opens with a game message has it in italics.
QString pointAsHtml(const QString& point)
{
    static const QRegularExpression message("^(&quot;.*?&quot;)");
    return R"(<li style="margin-bottom: 3px; margin-left: 18px">)"
           + point.toHtmlEscaped().replace(message, R"(<i>\1</i>)") + "</li>";
}

QString wrappedForTerminal(const QString& text, const QString& bullet = {})
{
    constexpr qsizetype columns = 79;
    QString wrapped;
    QString line = bullet;
    for (const QString& word : text.split(u' ')) {
        if (line.size() > bullet.size() && line.size() + word.size() > columns) {
            wrapped += line.chopped(1) + u'\n';
            line = QString(bullet.size(), u' ');
        }
        line += word + u' ';
    }
    return wrapped + line.chopped(1) + u'\n';
}

QString tableAsText(const QList<QStringList>& table)
{
    QList<qsizetype> widths(table.value(0).size());
    for (const QStringList& row : table) {
        for (qsizetype column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QString text;
    for (const QStringList& row : table) {
        text += "    " + row.first().leftJustified(widths.first());
        for (qsizetype column = 1; column < widths.size(); ++column) {
            text += row[column].rightJustified(widths[column] + 2);
        }
        text += u'\n';
    }
    return text;
}

} // namespace

QString asHtml(const Article::Section& section)
{
    QString html = section.table.isEmpty() ? QString() : tableAsHtml(section.table);
    html += R"(<ul style="margin: 0; -qt-list-indent: 0">)";
    for (const QString& point : section.points) {
        html += pointAsHtml(point);
    }
    return html + "</ul>";
}

QString bodyAsHtml(const Article& article)
{
    QString html;
    for (const Article::Section& section : article.sections) {
        if (section.setting == Article::Section::Setting::Open) {
            html += QString(R"(<p style="margin-top: 10px; margin-bottom: 4px"><b>%1</b></p>)")
                        .arg(section.heading.toHtmlEscaped())
                    + asHtml(section);
        }
    }
    return html;
}

QString asPlainText(const Article& article)
{
    QString text = article.title + (article.danger.isEmpty() ? QString() : ": " + article.danger) + u'\n';
    if (!article.alarm.headline.isEmpty()) {
        text += wrappedForTerminal(article.alarm.headline + u' ' + article.alarm.details.join(u' '));
    }
    for (const QString& line : article.lead) {
        text += wrappedForTerminal(line);
    }
    for (const Article::Section& section : article.sections) {
        text += u'\n' + section.heading + u'\n' + tableAsText(section.table);
        for (const QString& point : section.points) {
            text += wrappedForTerminal(point, "  - ");
        }
    }
    return text;
}

} // namespace yendor::amulet::words
