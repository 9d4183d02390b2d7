#include "ui/shell/followcommands.h"

#include "ui/shell/followbar.h"
#include "ui/shell/follower.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QSettings>
#include <QStatusBar>

namespace yendor::ui {

FollowCommands::FollowCommands(Follower& follower, QSettings& settings, const QString& folder, QMainWindow* window)
    : QObject(window), m_follower(follower), m_settings(settings), m_window(window), m_instance(folder)
{
    QStatusBar* line = window->statusBar();
    line->setSizeGripEnabled(false);
    line->addPermanentWidget(new FollowBar(follower), 1);
    line->hide();
    connect(&follower, &Follower::changed, line,
            [this, line] { line->setHidden(m_follower.state() == Follower::State::Idle); });
    connect(&m_instance, &SingleInstance::requested, this, &FollowCommands::handedOver);
    connect(&follower, &Follower::changed, this, &FollowCommands::remember);
}

void FollowCommands::resume()
{
    for (const QString& path : m_settings.value("following").toStringList()) {
        if (m_instance.isListening() && QFileInfo::exists(path)) {
            m_follower.resume(path);
        }
    }
}

void FollowCommands::chooseFile()
{
    choose(false);
}

void FollowCommands::chooseFolder()
{
    choose(true);
}

bool FollowCommands::openIfRecording(const QString& path)
{
    if (!read::isRecording(path)) {
        return false;
    }
    m_follower.readOnce(path);
    return true;
}

void FollowCommands::choose(bool folder)
{
    auto* dialog =
        new QFileDialog(m_window, folder ? tr("Follow the Recordings in a Folder") : tr("Follow a Recording"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, &m_follower, &Follower::follow, Qt::QueuedConnection);
    dialog->open();
}

void FollowCommands::remember()
{
    if (m_instance.isListening() && m_settings.value("following").toStringList() != m_follower.followedPaths()) {
        m_settings.setValue("following", m_follower.followedPaths());
    }
}

} // namespace yendor::ui
