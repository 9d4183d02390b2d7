#pragma once

#include "core/words/alert.h"

#include <QWidget>

#include <memory>

namespace Ui {
class AlertBar;
}

namespace yendor::ui {

class GameDocument;

/// What cannot wait, above every page. It is hidden while there is nothing.
class AlertBar : public QWidget
{
    Q_OBJECT

public:
    explicit AlertBar(GameDocument& document, QWidget* parent = nullptr);
    ~AlertBar() override;

signals:
    void linkActivated(const yendor::Link& link);
    /// A new trouble, and not each turn of it.
    void emergencyBegan();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showAlert(const std::optional<now::Alert>& alert);

    std::unique_ptr<Ui::AlertBar> m_ui;
    now::Alert m_alert;
};

} // namespace yendor::ui
