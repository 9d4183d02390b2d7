#include "ui/games/gameoverpage.h"
#include "ui_gameoverpage.h"

#include "ui/shell/session.h"

namespace yendor::ui {

GameOverPage::GameOverPage(GameDocument& document, QWidget* parent)
    : Page(document, parent), m_ui(std::make_unique<Ui::GameOverPage>())
{
    m_ui->setupUi(this);
}

GameOverPage::~GameOverPage() = default;

void GameOverPage::setSession(Session& session)
{
    connect(m_ui->startNew, &QPushButton::clicked, &session, &Session::startNew);
}

void GameOverPage::refresh()
{
    if (game().isOver()) {
        m_ui->review->showGame(game());
    }
}

} // namespace yendor::ui
