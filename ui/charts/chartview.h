#pragma once

#include "ui/charts/chartdata.h"
#include "ui/widgets/exporting.h"

#include <QWidget>

namespace yendor::ui {

class ChartCanvas;

/// A chart, described by a ChartData. It follows the palette, reads out the values under the pointer (or the arrow
/// keys), and has a context menu to copy or save the picture and the data. Its accessibleName names exported files.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    void setData(const ChartData& data);
    [[nodiscard]] const ChartData& chartData() const { return m_data; }

    /// The data as a table: x, then a column for each series and two for a band.
    [[nodiscard]] exporting::Grid grid() const;
    /// What the read-out now says, a line for each value; empty if it is hidden.
    [[nodiscard]] QStringList readOut() const;
    [[nodiscard]] QImage image();

    [[nodiscard]] QSize sizeHint() const override { return {420, 220}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 120}; }

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void pointAt(std::optional<double> x);

    ChartData m_data;
    ChartCanvas* m_canvas;
    std::optional<double> m_pointedAt;
};

} // namespace yendor::ui
