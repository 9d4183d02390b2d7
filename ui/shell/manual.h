#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class Manual;
}

namespace yendor::ui {

/// The player's pages of docs/, which are compiled in, in a window of their own.
class Manual : public QDialog
{
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);
    ~Manual() override;

    /// `name` is a file's, less ".md". The first chapter is shown if there is no such file.
    void showChapter(const QString& name);

private:
    void follow(const QUrl& link);
    void dress();

    std::unique_ptr<Ui::Manual> m_ui;
    QStringList m_chapters;
};

} // namespace yendor::ui
