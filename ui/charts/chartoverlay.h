#pragma once

#include "ui/charts/chartscale.h"

#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace yendor::ui {

/// Paints what Qt Charts has no item for: reference lines, marks and the read-out. It refers to `data`, so make
/// one for each painting.
class ChartOverlay
{
public:
    struct PlacedLabel {
        QRectF box;
        QString text;
        QColor colour;
    };

    ChartOverlay(const ChartData& data, const QRectF& plot, ChartScale x, ChartScale y, const QFont& font,
                 QPalette palette);

    /// The labels of lines and marks that find room clear of one another.
    [[nodiscard]] QList<PlacedLabel> labels() const;
    void paintLinesAndMarks(QPainter& painter) const;
    void paintReadOut(QPainter& painter, double x, const QStringList& lines) const;

private:
    [[nodiscard]] QPointF pixelOf(QPointF value) const;
    /// With each line that is in view, where it crosses the plot.
    [[nodiscard]] QList<std::pair<ChartLine, QLineF>> linesInView() const;
    /// With each mark that is in view, and not hidden by the one before it, its dot.
    [[nodiscard]] QList<std::pair<ChartMark, QRectF>> marksInView() const;
    /// Boxes round the pieces of every line, which labels avoid if they can.
    [[nodiscard]] QList<QRectF> seriesStrokes() const;
    [[nodiscard]] QColor colourOf(const ChartLine& line) const;

    const ChartData& m_data;
    QRectF m_plot;
    ChartScale m_x;
    ChartScale m_y;
    QFont m_font;
    QPalette m_palette;
};

} // namespace yendor::ui
