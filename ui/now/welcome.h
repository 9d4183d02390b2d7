#pragma once

#include "core/game/game.h"
#include "core/words/link.h"

#include <QWidget>

#include <memory>

namespace Ui {
class Welcome;
}

namespace yendor::ui {

/// What Now shows of a game that holds nothing yet: the ways to begin, and a way into each tool.
class Welcome : public QWidget
{
    Q_OBJECT

public:
    explicit Welcome(QWidget* parent = nullptr);
    ~Welcome() override;

    void showChoice(std::optional<GameVersion> version);

signals:
    /// By its place in gameTitles().
    void gameChosen(int index);
    void playRequested();
    void pasteRequested();
    void followRequested();
    void exampleRequested();
    void linkActivated(const yendor::Link& link);

private:
    std::unique_ptr<Ui::Welcome> m_ui;
};

} // namespace yendor::ui
