#include "tests/bench/measuring.h"

#include <QApplication>
#include <QChartView>
#include <QLineSeries>
#include <QMainWindow>

namespace {

QList<QPointF> risingLine(int variant)
{
    QList<QPointF> points;
    for (int x = 0; x < 200; ++x) {
        points << QPointF(x, 50 * x + (x + variant) % 2 * 30);
    }
    return points;
}

} // namespace

/// The yardstick: a Qt window with one chart of 200 points, and nothing of ours. `start` reports at the first paint,
/// and `edit` the time to redraw with new points.
int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    auto* series = new QLineSeries;
    series->replace(risingLine(1));
    auto* view = new QChartView;
    view->setRenderHint(QPainter::Antialiasing);
    view->chart()->addSeries(series);
    view->chart()->createDefaultAxes();
    QMainWindow window;
    window.setCentralWidget(view);

    namespace bench = yendor::bench;
    bench::showUntilPainted(window);
    const bool edits = QApplication::arguments().contains("edit");
    const double time = edits ? bench::usualTimeOf(41, [&](int round) { series->replace(risingLine(round)); }) : 0;
    bench::report(time);
}
