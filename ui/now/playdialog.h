#pragma once

#include <QButtonGroup>
#include <QDialog>
#include <QProcessEnvironment>

#include <memory>

class QSettings;

namespace Ui {
class PlayDialog;
}

namespace yendor::ui {

/// Asks what to play, remembers it, and opens the player's terminal on `yendor-almanac play`.
class PlayDialog : public QDialog
{
    Q_OBJECT

public:
    PlayDialog(QSettings& settings, const QProcessEnvironment& environment, QWidget* parent = nullptr);
    ~PlayDialog() override;

    void accept() override;

private:
    enum Choice { Installed, Server, Other };

    [[nodiscard]] QStringList gameCommand() const;
    void showChoice();
    void say(const QString& problem);

    std::unique_ptr<Ui::PlayDialog> m_ui;
    QSettings& m_settings;
    QProcessEnvironment m_environment;
    QButtonGroup m_choices;
};

} // namespace yendor::ui
