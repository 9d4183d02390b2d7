#pragma once

#include "ui/widgets/tone.h"

#include <QWidget>

#include <optional>

namespace yendor::ui {

struct GaugeMark {
    double value = 0;
    /// Under the bar. Labels move aside for one another, and one that finds no room is left out.
    QString label{};
    /// Whether a line crosses the bar there.
    bool line = true;
};

struct Gauge {
    double least = 0;
    double most = 1;
    /// The bar is solid up to here.
    double value = 0;
    /// And pale from there up to here: the rest of a range, or what is still to come.
    std::optional<double> upTo{};
    Tone tone = Tone::Neutral;
    QList<GaugeMark> marks{};
};

/// A gauge. Promote a QWidget to it, and give it an accessible name. Values past an end are drawn at that end.
class Meter : public QWidget
{
    Q_OBJECT

public:
    explicit Meter(QWidget* parent = nullptr);

    void setGauge(const Gauge& gauge);
    [[nodiscard]] const Gauge& gauge() const { return m_gauge; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Gauge m_gauge;
};

struct Risk {
    /// In the legend, as it is: "Strangles 3%".
    QString label{};
    double chance = 0;
    Tone tone = Tone::Neutral;
};

/// One stacked bar, with a legend that wraps. Any chance above 0 is wide enough to see, and one of 0 is left out.
class RiskBar : public QWidget
{
    Q_OBJECT

public:
    explicit RiskBar(QWidget* parent = nullptr);

    void setRisks(const QList<Risk>& risks);
    [[nodiscard]] const QList<Risk>& risks() const { return m_risks; }
    [[nodiscard]] QSize sizeHint() const override { return {240, heightForWidth(QWIDGETSIZE_MAX)}; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QList<QRect> legend(int width) const;

    QList<Risk> m_risks;
};

struct Bar {
    QString label{};
    /// From 0 to 1.
    double share = 0;
    /// "66%"
    QString figure{};
};

/// A row for each chance: its name, a bar and the figure.
class BarList : public QWidget
{
    Q_OBJECT

public:
    explicit BarList(QWidget* parent = nullptr);

    void setBars(const QList<Bar>& bars);
    [[nodiscard]] const QList<Bar>& bars() const { return m_bars; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Bar> m_bars;
};

} // namespace yendor::ui
