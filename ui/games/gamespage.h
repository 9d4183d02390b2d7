#pragma once

#include "core/game/gamesummary.h"
#include "ui/shell/tool.h"

namespace Ui {
class GamesPage;
}

namespace yendor::ui {

/// Every hero's game, and the one that is chosen among them.
class GamesPage : public Page
{
    Q_OBJECT

public:
    explicit GamesPage(GameDocument& document, QWidget* parent = nullptr);
    ~GamesPage() override;

    void setSession(Session& session) override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void choose(int row);
    void showChosen();
    void openChosen();
    void askToDelete();

    std::unique_ptr<Ui::GamesPage> m_ui;
    Session* m_session = nullptr;
    QList<GameSummary> m_games;
    QString m_chosenId;
    /// The game that was open at the last refresh. When another is opened, it becomes the chosen one.
    QString m_openId;
};

[[nodiscard]] Tool gamesTool();

} // namespace yendor::ui
