#include "core/read/paste/html.h"

#include <QHash>
#include <QRegularExpression>

namespace yendor::read {
namespace {

QString entityText(const QString& name)
{
    static const QHash<QString, QString> named{{"amp", "&"},   {"lt", "<"},   {"gt", ">"},
                                               {"quot", "\""}, {"apos", "'"}, {"nbsp", " "}};
    if (!name.startsWith(u'#')) {
        return named.value(name, u'&' + name + u';');
    }
    const bool hexadecimal = name.at(1).toLower() == u'x';
    const char32_t code = name.mid(hexadecimal ? 2 : 1).toUInt(nullptr, hexadecimal ? 16 : 10);
    return code > QChar::LastValidCodePoint || QChar::isSurrogate(code) ? QString() : QString::fromUcs4(&code, 1);
}

/// Where the contents of an element that is not shown end. For any other, where its tag does.
qsizetype endOfHidden(const QString& html, const QRegularExpressionMatch& tag)
{
    const QString name = tag.captured("tag").toLower();
    const bool hidden =
        name == u"style" || name == u"script" || name == u"title" || tag.captured().contains(u"tooltiptext");
    if (!hidden || tag.hasCaptured("closing")) {
        return tag.capturedEnd();
    }
    const qsizetype end = html.indexOf("</" + name, tag.capturedEnd(), Qt::CaseInsensitive);
    return end < 0 ? html.size() : end;
}

} // namespace

bool isHtml(const QString& text)
{
    static const QRegularExpression markup(
        R"(^[>\h\x{FEFF}]*+<(?:!DOCTYPE|html|body|pre|div|span|h[1-6]|[uo]l|li|table|tr|td|p)(?:>|\h[^<>\n]{0,200}>))"
        R"(|<span\hclass="nh_|<br\h?/?>\h*+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return text.contains(u'<') && text.contains(markup);
}

QString withoutMarkup(const QString& html)
{
    static const QRegularExpression token(
        R"(&(?<entity>#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,6});|<![^<>]{0,500}+>)"
        R"(|<(?<closing>/)?(?<tag>a|b|blockquote|body|br|code|div|em|font|h[1-6]|head|hr|html|i|img|li|link|meta|[uo]l|p|pre)"
        R"(|script|span|strong|style|table|tbody|td|th|title|tr|u)(?:[\s\h/][^<>]{0,500}+)?>)",
        QRegularExpression::CaseInsensitiveOption);
    static const QStringList blocks{"br", "h1", "h2", "h3", "h4", "h5", "h6", "li", "p", "tr"};

    QString text;
    qsizetype from = 0;
    bool lineEnded = false; // by a tag, so that the source's next line end adds nothing
    const auto addText = [&](QStringView part) {
        if (!part.isEmpty()) {
            text += lineEnded && part.front() == u'\n' ? part.sliced(1) : part;
            lineEnded = false;
        }
    };
    for (auto match = token.match(html); match.hasMatch();
         match = token.match(html, from, QRegularExpression::NormalMatch,
                             QRegularExpression::DontCheckSubjectStringMatchOption)) {
        addText(QStringView(html).sliced(from, match.capturedStart() - from));
        const QString tag = match.captured("tag").toLower();
        if (match.hasCaptured("entity")) {
            addText(entityText(match.captured("entity")));
        } else if (blocks.contains(tag) && !text.isEmpty() && !text.endsWith(u'\n')
                   && (tag == u"br" || match.hasCaptured("closing"))) {
            text += u'\n';
            lineEnded = true;
        } else if (tag == u"td" && match.hasCaptured("closing")) {
            text += u' ';
        }
        from = endOfHidden(html, match);
    }
    addText(QStringView(html).sliced(from));
    return text;
}

} // namespace yendor::read
