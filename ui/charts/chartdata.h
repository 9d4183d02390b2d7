#pragma once

#include "ui/widgets/tone.h"

#include <QPointF>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace yendor::ui {

struct ChartAxis {
    /// How values are worded. Percent takes chances from 0 to 1. Ahead is for turns from now: "+500".
    enum class Format { Whole, Ahead, Percent };

    QString title{};
    Format format = Format::Whole;
    /// A fixed end; data beyond it is clipped. Otherwise the axis fits the data.
    std::optional<double> least{};
    std::optional<double> most{};
    bool includeZero = false;

    friend bool operator==(const ChartAxis&, const ChartAxis&) = default;
};

struct ChartSeries {
    /// A Step holds each value until the next point. A band fills between `points` and `upper`.
    enum class Kind { Line, Step, Band, StepBand };

    QString name{};
    Kind kind = Kind::Line;
    /// In order of x.
    QList<QPointF> points{};
    /// A band's upper edge, at the same x as each of `points`.
    QList<QPointF> upper{};
    /// Picks the colour and the stroke; by default, the series' place in the list. Give a band its line's style.
    std::optional<int> style{};
    /// Overrides the colour, as for marks of harm.
    std::optional<Tone> tone{};
    /// Optional: a line for the hover read-out of each point.
    QStringList notes{};
    /// Tints the area under a line.
    bool filled = false;
    /// Draws a line in muted dashes, for what has not happened yet.
    bool projected = false;

    [[nodiscard]] bool isStepped() const { return kind == Kind::Step || kind == Kind::StepBand; }
    [[nodiscard]] bool isBand() const { return kind == Kind::Band || kind == Kind::StepBand; }
    friend bool operator==(const ChartSeries&, const ChartSeries&) = default;
};

/// A dot with a label. Labels never overlap: one with no room is left to the read-out, and earlier marks choose first.
struct ChartMark {
    QPointF at{};
    QString label{};
    Tone tone = Tone::Neutral;

    friend bool operator==(const ChartMark&, const ChartMark&) = default;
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

/// All that a chart shows. Text is plain. A legend appears when more than one series has a name and points.
struct ChartData {
    ChartAxis x{};
    ChartAxis y{};
    QList<ChartSeries> series{};
    QList<ChartMark> marks{};
    QList<ChartLine> horizontalLines{};
    QList<ChartLine> verticalLines{};
    /// Shown in place of the plot when no series has points.
    QString emptyText{};

    [[nodiscard]] bool isEmpty() const
    {
        return std::ranges::all_of(series, [](const ChartSeries& each) { return each.points.isEmpty(); });
    }
    friend bool operator==(const ChartData&, const ChartData&) = default;
};

} // namespace yendor::ui
