#pragma once

#include "core/words/reviewwords.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ReviewPanel;
}

namespace yendor::ui {

/// A game's review: the sentence that leads, the charts, and the moments that mattered.
class ReviewPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ReviewPanel(QWidget* parent = nullptr);
    ~ReviewPanel() override;

    /// It does no work for a game in which only a few turns have passed since the last call.
    void showGame(const Game& game);
    /// In place of a review.
    void showProblem(const QString& headline, const QString& detail);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showMoments();

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    std::optional<Game> m_shown;
    QList<words::MomentWords> m_moments;
};

} // namespace yendor::ui
