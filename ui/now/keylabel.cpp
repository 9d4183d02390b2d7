#include "ui/now/keylabel.h"

#include "core/common/names.h"

#include <QBuffer>
#include <QEvent>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>

namespace yendor::ui {

KeyLabel::KeyLabel(QWidget* parent)
    : Label(parent)
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
}

void KeyLabel::setWords(const QString& words)
{
    if (std::exchange(m_words, words) != words) {
        showWords();
    }
    setHidden(words.isEmpty());
}

void KeyLabel::changeEvent(QEvent* event)
{
    Label::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        showWords();
    }
}

void KeyLabel::showWords()
{
    static const QRegularExpression keyInBrackets(R"( ?\[(\S{1,8})\])");
    const QString words = printable(m_words);
    QString html;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& key : keyInBrackets.globalMatch(words)) {
        html += words.sliced(done, key.capturedStart() - done).toHtmlEscaped()
                + (key.capturedStart() > 0 ? "&nbsp;" : "") + imageOf(key.captured(1));
        done = key.capturedEnd();
    }
    setText(html + words.sliced(done).toHtmlEscaped());
    setAccessibleName(words);
}

/// Rich text has no rounded corners, so the cap is a picture.
QString KeyLabel::imageOf(const QString& key) const
{
    const int height = fontMetrics().height();
    QFont face = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    face.setBold(true);
    face.setPixelSize(height * 3 / 4);
    const QRect cap(0, 0, std::max(height, QFontMetrics(face).horizontalAdvance(key) + height / 2), height);

    QImage image(cap.size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintPanel(painter, cap, height / 4.0, palette().color(QPalette::Text));
    painter.setFont(face);
    painter.setPen(palette().color(QPalette::Base));
    painter.drawText(cap, Qt::AlignCenter, key);
    painter.end();

    QBuffer png;
    image.save(&png, "PNG");
    return QStringLiteral(R"(<img align="top" width="%1" height="%2" src="data:image/png;base64,%3">)")
        .arg(cap.width())
        .arg(cap.height())
        .arg(QString::fromLatin1(png.data().toBase64()));
}

} // namespace yendor::ui
