#pragma once

#include "ui/shell/gamedocument.h"

#include <QMainWindow>

namespace yendor::ui {

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

private:
    GameDocument m_document;
};

} // namespace yendor::ui
