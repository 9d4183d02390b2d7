#pragma once

#include "ui/shell/singleinstance.h"

class QMainWindow;
class QSettings;

namespace yendor::ui {

class Follower;

/// All the ways in to a Follower: the dialogs, another process, and the last run.
class FollowCommands : public QObject
{
    Q_OBJECT

public:
    /// `folder` is the one that all running copies share.
    FollowCommands(Follower& follower, QSettings& settings, const QString& folder, QMainWindow* window);

    /// At start: goes on with what was followed when the window closed.
    void resume();
    void chooseFile();
    void chooseFolder();
    /// Reads the file if it is a recording, and returns whether it is.
    bool openIfRecording(const QString& path);

signals:
    /// Another process asks for this path to be followed.
    void handedOver(const QString& path);

private:
    void choose(bool folder);
    void remember();

    Follower& m_follower;
    QSettings& m_settings;
    QMainWindow* m_window;
    SingleInstance m_instance;
};

} // namespace yendor::ui
