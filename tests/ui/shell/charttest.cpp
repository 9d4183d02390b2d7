#include "tests/support/dialogtesting.h"
#include "ui/charts/chartoverlay.h"
#include "ui/charts/chartscale.h"
#include "ui/charts/chartview.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QTemporaryDir>
#include <QtMath>

namespace yendor::ui {
namespace {

ChartData energyChart()
{
    return {.x = {"Turn"},
            .y = {"Energy"},
            .series = {{.name = "Stored", .kind = ChartSeries::Kind::Step, .points = {{0, 0}, {10, 1500}, {30, 20}}},
                       {.name = "Hero",
                        .kind = ChartSeries::Kind::Band,
                        .points = {{0, 5}, {20, 6}},
                        .upper = {{0, 5}, {20, 9}},
                        .notes = {"", "<b>wait</b>"}}},
            .marks = {{{30, 20}, "Leaked"}}};
}

int pixelsUnlike(const QImage& image, const QImage& other)
{
    int count = 0;
    for (int y = 0; y < image.height(); y += 2) {
        for (int x = 0; x < image.width(); x += 2) {
            count += image.pixel(x, y) == other.pixel(x, y) ? 0 : 1;
        }
    }
    return count;
}

} // namespace

class ChartTest : public QObject
{
    Q_OBJECT

private slots:
    void ticks_data()
    {
        using Format = ChartAxis::Format;
        QTest::addColumn<QList<double>>("values");
        QTest::addColumn<Format>("format");
        QTest::addColumn<QString>("ticks");

        QTest::newRow("round") << QList<double>{3, 9800} << Format::Whole << "0 2,000 4,000 6,000 8,000 10,000";
        QTest::newRow("no fractions of a turn") << QList<double>{0, 2} << Format::Whole << "0 1 2";
        QTest::newRow("flat at zero") << QList<double>{0, 0} << Format::Whole << "0 1";
        QTest::newRow("one point") << QList<double>{7} << Format::Whole << "6 7 8";
        QTest::newRow("ahead") << QList<double>{0, 1200} << Format::Ahead << "+0 +500 +1,000";
        QTest::newRow("chances") << QList<double>{0, 1} << Format::Percent << "0% 20% 40% 60% 80% 100%";
        QTest::newRow("the limit") << QList<double>{-2e9, 2e9} << Format::Whole
                                   << "-2,000,000,000 -1,000,000,000 0 1,000,000,000 2,000,000,000";
    }

    void ticks()
    {
        QFETCH(const QList<double>, values);
        QFETCH(const ChartAxis::Format, format);
        ChartData data{.y = {.format = format}, .series = {{}}};
        for (const double value : values) {
            data.series[0].points << QPointF(0, value);
        }
        QStringList texts;
        const auto [least, most, step] = fitScale(data, Qt::Vertical, 5);
        for (int tick = qCeil(least / step); tick <= qFloor(most / step); ++tick) {
            texts << axisText(data.y, tick * step);
        }
        QTEST(texts.join(u' '), "ticks");
    }

    void thinningKeepsSpikes()
    {
        QList<QPointF> points;
        for (int x = 0; x < 50'000; ++x) {
            points << QPointF(x, x == 31'337 ? 999 : x == 777 ? -999 : x % 7);
        }
        const QList<QPointF> kept = thinned(points, 100);
        QVERIFY(kept.size() <= 102);
        QVERIFY(std::ranges::is_sorted(kept, {}, &QPointF::x));
        for (const int x : {0, 777, 31'337, 49'999}) {
            QVERIFY(kept.contains(points[x]));
        }
    }

    void labelsNeverCollide()
    {
        ChartData data{.horizontalLines = {{90, "The limit"}}};
        for (int x = 100; x > 60; --x) {
            data.marks << ChartMark{QPointF(x, 90), QString("Gift %1").arg(x)};
        }
        const QRectF plot(0, 0, 400, 200);
        const QList<ChartOverlay::PlacedLabel> labels = ChartOverlay(data, plot, {0, 100}, {0, 100}, {}, {}).labels();
        QCOMPARE(labels[1].text, "Gift 100");
        QVERIFY(labels.size() > 4);
        for (qsizetype index = 0; index < labels.size(); ++index) {
            for (qsizetype other = 0; other < index; ++other) {
                QVERIFY(!labels[index].box.intersects(labels[other].box));
            }
        }
    }

    void drawsEveryKindAtEveryExtreme()
    {
        using enum ChartSeries::Kind;
        const QList<QList<QPointF>> extremes{{{5, 5}}, {{0, 3}, {9, 3}}, {{0, -2e9}, {2e9, 2e9}}, {{2e9, 2e9}}};
        ChartView chart;
        chart.resize(300, 150);
        chart.show();
        chart.setData({.series = {{}}, .emptyText = "Nothing yet"});
        const QImage empty = chart.image();
        for (const ChartSeries::Kind kind : {Line, Step, Band, StepBand}) {
            for (const QList<QPointF>& points : extremes) {
                chart.setData({.series = {{.kind = kind, .points = points, .upper = points}}});
                QVERIFY(pixelsUnlike(chart.image(), empty) > 300);
            }
        }
    }

    void readsOutByKeyAndPointer()
    {
        ChartView chart;
        chart.setData(energyChart());
        test::activate(chart);
        QTest::keyClick(&chart, Qt::Key_End);
        QTest::keyClick(&chart, Qt::Key_Left);
        QCOMPARE(chart.readOut(), QStringList({"Turn: 20", "Stored: 1,500", "Hero: 6 to 9", "<b>wait</b>"}));

        QTest::mouseMove(chart.windowHandle(), {chart.width() - 30, chart.height() / 2});
        QCOMPARE(chart.readOut(), QStringList({"Turn: 30", "Stored: 20", "Leaked"}));
    }

    void dataAsCsv()
    {
        ChartView chart;
        chart.setData(energyChart());
        QCOMPARE(exporting::csv(chart.grid()),
                 "Turn,Stored,Hero (least),Hero (most)\r\n0,0,5,5\r\n10,1500,,\r\n20,,6,9\r\n30,20,,\r\n");
    }

    void copiesAndSavesItsPicture()
    {
        const QTemporaryDir folder;
        ChartView chart;
        chart.setData(energyChart());
        test::activate(chart);
        QTest::keySequence(&chart, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->image().size(), chart.size() * 2);

        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {5, 5}, {5, 5});
        QApplication::sendEvent(&chart, &menuKey);
        QTest::keyClick(test::child<QMenu>(chart), Qt::Key_P);
        test::chooseFile(chart, folder.filePath("energy"));
        QCOMPARE(QImage(folder.filePath("energy.png")).size(), chart.size() * 2);
    }

    void followsThePalette()
    {
        ChartView chart;
        chart.setData(energyChart());
        chart.show();
        QVERIFY(chart.image().pixelColor(5, 5).lightness() > 200);
        chart.setPalette(QPalette(QColor(40, 40, 40)));
        QVERIFY(chart.image().pixelColor(5, 5).lightness() < 60);
    }
};

YENDOR_TEST(ChartTest)

} // namespace yendor::ui

#include "charttest.moc"
