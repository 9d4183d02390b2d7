#pragma once

#include "ui/shell/page.h"

#include <memory>

namespace Ui {
class GameOverPage;
}

namespace yendor::ui {

/// The open game's review, which stands in for each page of advice once that game is over.
class GameOverPage : public Page
{
    Q_OBJECT

public:
    explicit GameOverPage(GameDocument& document, QWidget* parent = nullptr);
    ~GameOverPage() override;

    void setSession(Session& session) override;

protected:
    void refresh() override;

private:
    std::unique_ptr<Ui::GameOverPage> m_ui;
};

} // namespace yendor::ui
