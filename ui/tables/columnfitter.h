#pragma once

#include <QList>
#include <QObject>

class QTableView;

namespace yendor::ui {

/// Fits a table's columns to its width and to the text in view, until the player sizes one. Rows out of view are never
/// measured, so a long table costs no more than a short one.
class ColumnFitter : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Call once, when the view has its model and its header.
    void attach(QTableView* view);
    /// The column that takes the spare width; -1 leaves the choice to the fitter.
    void setStretchColumn(int column);
    [[nodiscard]] int stretchColumn() const { return m_stretchColumn; }
    /// Between changes to the data, columns grow but do not shrink, so that they keep still while scrolling.
    void fit();

signals:
    void fitted();

private:
    void measure(int top);
    [[nodiscard]] Qt::Alignment alignmentOf(int column) const;
    void shareOutWidth();
    [[nodiscard]] int textHeight(int row) const;
    void fitRows(int top);

    QTableView* m_view = nullptr;
    int m_stretchColumn = -1;
    QList<int> m_wantedWidths;
    /// The rows that m_wantedWidths already allows for: the first, and one past the last.
    std::pair<int, int> m_measured;
    bool m_fitting = false;
    bool m_sizedByPlayer = false;
};

} // namespace yendor::ui
