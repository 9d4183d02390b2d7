#include "ui/widgets/meter.h"

#include "ui/widgets/look.h"

#include <QPainter>
#include <QPainterPath>

#include <ranges>

namespace yendor::ui {
namespace {

constexpr int gaugeThickness = 12;
constexpr int gaugeOverhang = 5;
constexpr int riskThickness = 16;
constexpr int riskDot = 9;

void paintTrack(QPainter& painter, const QRectF& track, double solid, double pale, Tone tone, const QPalette& palette)
{
    const double radius = track.height() / 2;
    QPainterPath whole;
    whole.addRoundedRect(track, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(whole, lineColour(palette));
    const auto fill = [&](double share, const QColor& colour) {
        if (share > 0) {
            const double width = std::max(std::min(share, 1.0) * track.width(), radius);
            QPainterPath part;
            part.addRoundedRect(QRectF(track.left() - radius, track.top(), width + radius, track.height()), radius,
                                radius);
            painter.fillPath(part.intersected(whole), colour);
        }
    };
    fill(pale, blend(palette.color(QPalette::Base), toneFill(tone), 0.38));
    fill(solid, toneFill(tone));
}

} // namespace

Meter::Meter(QWidget* parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFont(fontFor(Label::Kind::Small));
}

void Meter::setGauge(const Gauge& gauge)
{
    m_gauge = gauge;
    std::ranges::stable_sort(m_gauge.marks, {}, &GaugeMark::value);
    updateGeometry();
    update();
}

QSize Meter::sizeHint() const
{
    return {240, gaugeThickness + 2 * gaugeOverhang + (m_gauge.marks.isEmpty() ? 0 : fontMetrics().height() + 2)};
}

void Meter::paintEvent(QPaintEvent*)
{
    const auto shareOf = [this](double value) {
        const double span = m_gauge.most - m_gauge.least;
        return span > 0 ? std::clamp((value - m_gauge.least) / span, 0.0, 1.0) : 0.0;
    };
    QPainter painter(this);
    paintTrack(painter, QRectF(0, gaugeOverhang, width(), gaugeThickness), shareOf(m_gauge.value),
               shareOf(m_gauge.upTo.value_or(m_gauge.least)), m_gauge.tone, palette());
    painter.setPen(mutedColour(palette()));
    const int below = gaugeThickness + 2 * gaugeOverhang;
    int free = width();
    for (const auto& mark : m_gauge.marks | std::views::reverse) {
        const int x = qRound(shareOf(mark.value) * (width() - 1));
        if (mark.line) {
            painter.fillRect(x, 0, 1, below, mutedColour(palette()));
        }
        const int wide = fontMetrics().horizontalAdvance(mark.label);
        const int left = std::min(std::max(0, x - wide / 2), free - wide);
        if (wide > 0 && left >= 0 && left + 2 * wide >= x) {
            painter.drawText(left, below + 2 + fontMetrics().ascent(), mark.label);
            free = left - space::gap;
        }
    }
}

RiskBar::RiskBar(QWidget* parent)
    : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void RiskBar::setRisks(const QList<Risk>& risks)
{
    m_risks = risks;
    m_risks.removeIf([](const Risk& risk) { return risk.chance <= 0; });
    QStringList labels;
    std::ranges::transform(m_risks, std::back_inserter(labels), &Risk::label);
    setAccessibleDescription(labels.join(u'\n'));
    updateGeometry();
    update();
}

int RiskBar::heightForWidth(int width) const
{
    return m_risks.isEmpty() ? riskThickness : legend(width).last().bottom() + 1;
}

QList<QRect> RiskBar::legend(int width) const
{
    QList<QRect> places;
    QPoint next(0, riskThickness + space::step);
    for (const Risk& risk : m_risks) {
        const QSize size(riskDot + 6 + fontMetrics().horizontalAdvance(risk.label), fontMetrics().height() + 2);
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, next.y() + size.height()};
        }
        places << QRect(next, size);
        next.rx() += size.width() + space::padding;
    }
    return places;
}

void RiskBar::paintEvent(QPaintEvent*)
{
    constexpr double thinnest = 4;
    QPainter painter(this);
    painter.setPen(mutedColour(palette()));
    const QRectF bar(0, 0, width(), riskThickness);
    if (m_risks.isEmpty()) {
        paintPanel(painter, bar, space::tight, lineColour(palette()));
    }
    double total = 0;
    for (const Risk& risk : std::as_const(m_risks)) {
        total += risk.chance;
    }
    const double shared = width() + 1 - thinnest * static_cast<double>(m_risks.size());
    const QList<QRect> places = legend(width());
    double left = 0;
    for (qsizetype index = 0; index < m_risks.size(); ++index) {
        const Risk& risk = m_risks.at(index);
        const double wide = thinnest + shared * risk.chance / total;
        painter.setClipRect(QRectF(left, 0, wide - 1, riskThickness));
        paintPanel(painter, bar, space::tight, toneFill(risk.tone));
        painter.setClipping(false);
        left += wide;
        const QRectF place = places[index];
        paintPanel(painter, {place.left(), place.center().y() - riskDot / 2.0, riskDot, riskDot}, riskDot / 2.0,
                   toneFill(risk.tone));
        painter.drawText(place.adjusted(riskDot + 6, 0, 2, 0), Qt::AlignVCenter, risk.label);
    }
}

BarList::BarList(QWidget* parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BarList::setBars(const QList<Bar>& bars)
{
    m_bars = bars;
    QStringList lines;
    for (const Bar& bar : bars) {
        lines << bar.label + u' ' + bar.figure;
    }
    setAccessibleDescription(lines.join(u'\n'));
    updateGeometry();
    update();
}

QSize BarList::sizeHint() const
{
    return {280, static_cast<int>(m_bars.size()) * (fontMetrics().height() + 11)};
}

void BarList::paintEvent(QPaintEvent*)
{
    constexpr int thickness = 10;
    const auto widest = [this](QString Bar::* text) {
        int most = 0;
        for (const Bar& bar : std::as_const(m_bars)) {
            most = std::max(most, fontMetrics().horizontalAdvance(bar.*text));
        }
        return most + space::gap;
    };
    const int labels = std::min(widest(&Bar::label), width() / 2);
    const int track = width() - labels - widest(&Bar::figure);

    QPainter painter(this);
    QRect row(0, 0, width(), fontMetrics().height() + 11);
    for (const Bar& bar : std::as_const(m_bars)) {
        painter.drawText(row, Qt::AlignVCenter, fontMetrics().elidedText(bar.label, Qt::ElideRight, labels - 4));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.figure);
        paintTrack(painter, QRect(labels, row.center().y() - thickness / 2 + 1, track, thickness), bar.share, 0,
                   Tone::Neutral, palette());
        row.translate(0, row.height());
    }
}

} // namespace yendor::ui
