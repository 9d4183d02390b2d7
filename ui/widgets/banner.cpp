#include "ui/widgets/banner.h"

#include "core/common/names.h"

#include "ui/widgets/tone.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace yendor::ui {
namespace {

constexpr int bannerIconSide = 18;
constexpr int bannerPadding = 10;

/// A selectable label lays its text out afresh for each question about its height, and nested layouts ask many.
class BannerLine : public QLabel
{
public:
    using QLabel::QLabel;

    [[nodiscard]] int heightForWidth(int width) const override
    {
        constexpr qsizetype mostRemembered = 32;
        if (m_measured != std::pair(text(), font()) || m_heights.size() > mostRemembered) {
            m_measured = {text(), font()};
            m_heights.clear();
        }
        int& height = m_heights[width];
        if (height == 0) {
            height = QLabel::heightForWidth(width);
        }
        return height;
    }

private:
    mutable std::pair<QString, QFont> m_measured;
    mutable QHash<int, int> m_heights;
};

} // namespace

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_headline(new BannerLine(this)), m_details(new BannerLine(this))
{
    auto* lines = new QVBoxLayout(this);
    lines->setSpacing(2);
    for (QLabel* label : {m_headline, m_details}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
        label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        label->setMinimumWidth(1); // one long word must not widen the window
        lines->addWidget(label, label == m_details ? 1 : 0);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setCompact(false);
}

void Banner::setAnswer(Tone tone, const QString& headline, const QStringList& details)
{
    QStringList lines = details;
    lines.removeAll(QString());
    m_headline->setText(printable(headline));
    m_details->setText(printable(lines.join(u'\n')));
    m_details->setHidden(lines.isEmpty());
    setAccessibleDescription(text());
    if (std::exchange(m_tone, tone) != tone) {
        update();
    }
}

void Banner::setCompact(bool compact)
{
    QFont heading;
    heading.setBold(true);
    if (!compact && font().pointSizeF() > 0) {
        heading.setPointSizeF(font().pointSizeF() * 1.2);
    }
    m_headline->setFont(heading);
    const int vertical = compact ? 5 : 8;
    layout()->setContentsMargins(2 * bannerPadding + bannerIconSide, vertical, bannerPadding, vertical);
}

QString Banner::headline() const
{
    return m_headline->text();
}

QString Banner::text() const
{
    return m_details->text().isEmpty() ? headline() : headline() + u'\n' + m_details->text();
}

void Banner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor background = toneBackground(m_tone, palette());
    painter.setBrush(background);
    painter.setPen(blend(background, toneColour(m_tone, palette()), 0.35));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    const int top = m_headline->y() + (m_headline->fontMetrics().height() - bannerIconSide) / 2;
    toneIcon(m_tone).paint(&painter, bannerPadding, top, bannerIconSide, bannerIconSide);
}

} // namespace yendor::ui
