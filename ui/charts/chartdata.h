#pragma once

#include "ui/widgets/tone.h"

#include <QPointF>
#include <QStringList>

#include <optional>

namespace yendor::ui {

struct ChartAxis {
    /// How values are worded. Percent takes chances from 0 to 1. Whole and Signed put ticks on whole numbers only.
    enum class Format { Whole, Signed, Decimal, Percent };

    QString title{};
    Format format = Format::Whole;
    /// A fixed end; data beyond it is clipped. Otherwise the axis fits the data.
    std::optional<double> least{};
    std::optional<double> most{};
    bool includeZero = false;
    /// For the x axis: names for the values 0, 1, 2 and so on.
    QStringList categories{};

    friend bool operator==(const ChartAxis&, const ChartAxis&) = default;
};

struct ChartSeries {
    /// A Step holds each value until the next point. A band fills between `points` and `upper`.
    enum class Kind { Line, Step, Scatter, Band, StepBand, Bar };

    QString name{};
    Kind kind = Kind::Line;
    /// In order of x.
    QList<QPointF> points{};
    /// A band's upper edge, at the same x as each of `points`.
    QList<QPointF> upper{};
    /// Picks the colour, dash and marker; by default, the series' place in the list. Give a band its line's style.
    std::optional<int> style{};
    /// Overrides the colour, as for marks of harm.
    std::optional<Tone> tone{};
    /// Optional: a line for the hover read-out of each point.
    QStringList notes{};

    [[nodiscard]] bool isBand() const { return kind == Kind::Band || kind == Kind::StepBand; }
    friend bool operator==(const ChartSeries&, const ChartSeries&) = default;
};

/// A labelled line across the plot.
struct ChartLine {
    double value = 0;
    QString label{};
    Tone tone = Tone::Neutral;
    /// Whether the axis grows to reach it. If not, it is drawn only when it is in view.
    bool alwaysInView = true;

    friend bool operator==(const ChartLine&, const ChartLine&) = default;
};

/// A labelled stripe of the background between two values of y. It never stretches the axis, and its label is left
/// out where there is no room.
struct ChartZone {
    double from = 0;
    double to = 0;
    QString label{};

    friend bool operator==(const ChartZone&, const ChartZone&) = default;
};

/// All that a chart shows. Text is plain. A legend appears when more than one series has a name and points.
struct ChartData {
    ChartAxis x{};
    ChartAxis y{};
    QList<ChartSeries> series{};
    QList<ChartLine> horizontalLines{};
    QList<ChartLine> verticalLines{};
    QList<ChartZone> zones{};
    /// Shown in place of the plot when no series has points.
    QString emptyText{};

    friend bool operator==(const ChartData&, const ChartData&) = default;
};

} // namespace yendor::ui
