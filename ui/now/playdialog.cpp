#include "ui/now/playdialog.h"
#include "ui_playdialog.h"

#include "ui/now/launch.h"

#include <QCoreApplication>
#include <QPushButton>
#include <QSettings>

namespace yendor::ui {

PlayDialog::PlayDialog(QSettings& settings, const QProcessEnvironment& environment, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PlayDialog>()), m_settings(settings), m_environment(environment)
{
    m_ui->setupUi(this);
    m_ui->line->hide();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Play"));
    for (QAbstractButton* button : m_ui->buttons->buttons()) {
        button->setIcon({});
    }
    m_choices.addButton(m_ui->installed, Installed);
    m_choices.addButton(m_ui->server, Server);
    m_choices.addButton(m_ui->other, Other);

    const QStringList games = launch::installedGames(m_environment);
    m_ui->program->addItems(games.isEmpty() ? QStringList{tr("None was found")} : games);
    m_ui->program->setCurrentText(settings.value("play/program").toString());
    m_ui->installed->setEnabled(!games.isEmpty());
    m_ui->address->setText(settings.value("play/address").toString());
    m_ui->command->setText(settings.value("play/command").toString());
    const int first = games.isEmpty() ? Server : Installed;
    m_choices.button(std::clamp<int>(settings.value("play/choice").toInt(), first, Other))->setChecked(true);

    connect(&m_choices, &QButtonGroup::idToggled, this, &PlayDialog::showChoice);
    connect(m_ui->address, &QLineEdit::textChanged, this, &PlayDialog::showChoice);
    connect(m_ui->command, &QLineEdit::textChanged, this, &PlayDialog::showChoice);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PlayDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &PlayDialog::reject);
    showChoice();
}

PlayDialog::~PlayDialog() = default;

void PlayDialog::accept()
{
    QStringList game = gameCommand();
    const QString program = launch::findProgram(game.value(0), m_environment);
    if (program.isEmpty()) {
        say(tr("There is no program called \"%1\".").arg(game.value(0)));
        return;
    }
    game.first() = program;
    m_settings.setValue("play/choice", m_choices.checkedId());
    m_settings.setValue("play/program", m_ui->program->currentText());
    m_settings.setValue("play/address", m_ui->address->text());
    m_settings.setValue("play/command", m_ui->command->text());

    const QStringList play = QStringList{QCoreApplication::applicationFilePath(), "play", "--"} + game;
    const QStringList terminal = launch::terminalCommand(m_environment);
    if (!terminal.isEmpty() && QProcess::startDetached(terminal.first(), terminal.mid(1) + play)) {
        QDialog::accept();
        return;
    }
    say(tr("No terminal could be opened. Copy this line into yours:"));
    m_ui->line->setText(launch::shellLine(play));
    m_ui->line->show();
    m_ui->line->selectAll();
    m_ui->line->setFocus();
}

QStringList PlayDialog::gameCommand() const
{
    switch (m_choices.checkedId()) {
    case Installed: return {m_ui->program->currentText()};
    case Server: return launch::sshCommand(m_ui->address->text());
    default: return launch::typedCommand(m_ui->command->text());
    }
}

void PlayDialog::showChoice()
{
    m_ui->program->setEnabled(m_ui->installed->isChecked());
    m_ui->address->setEnabled(m_ui->server->isChecked());
    m_ui->command->setEnabled(m_ui->other->isChecked());
    m_ui->buttons->button(QDialogButtonBox::Ok)->setDisabled(gameCommand().isEmpty());
}

void PlayDialog::say(const QString& problem)
{
    m_ui->note->setText(problem);
    m_ui->note->setTone(Tone::Warning);
    m_ui->line->hide();
}

} // namespace yendor::ui
