#pragma once

#include "ui/shell/tool.h"

#include <QDialog>

namespace Ui {
class SearchDialog;
}

namespace yendor::ui {

/// Ctrl+K: searches as the player types, explains the current hit, and goes to it on Enter.
class SearchDialog : public QDialog
{
    Q_OBJECT

public:
    SearchDialog(QList<Tool> tools, GameAnalysis analysis, QWidget* parent = nullptr);
    ~SearchDialog() override;

signals:
    void linkActivated(const yendor::Link& link);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void explain();
    void follow(int row);

    std::unique_ptr<Ui::SearchDialog> m_ui;
    QList<Tool> m_tools;
    GameAnalysis m_analysis;
    QList<SearchHit> m_hits;
};

} // namespace yendor::ui
