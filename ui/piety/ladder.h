#pragma once

#include "ui/piety/scope.h"

#include <QWidget>

namespace yendor::ui::pietypage {

/// FIQHack's enlightenment messages, highest first, with the gift, the crown, the hero and where a plan takes them.
class Ladder : public QWidget
{
    Q_OBJECT

public:
    explicit Ladder(QWidget* parent = nullptr);

    void showHero(const State& hero, std::optional<qint64> reaches);
    /// Of an index of bands().
    [[nodiscard]] QRect rungRect(qsizetype band) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// By a click, or by Up or Down.
    void chosen(int band);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintRung(QPainter& painter, qsizetype band) const;
    /// "Gift 1", "Crown", or nothing.
    [[nodiscard]] QString rewardAt(qsizetype band) const;

    State m_hero;
    std::optional<qint64> m_reaches;
};

} // namespace yendor::ui::pietypage
