#pragma once

#include "core/words/learned.h"

#include <QDialog>

#include <memory>

namespace Ui {
class PasteDialog;
}

namespace yendor::ui {

/// Reviews a paste that has been applied: the questions that it left, what was read, and the lines that were not.
class PasteDialog : public QDialog
{
    Q_OBJECT

public:
    PasteDialog(const PastedGame& pasted, const Game& before, const QString& text, QWidget* parent = nullptr);
    ~PasteDialog() override;

    [[nodiscard]] const PasteAnswers& answers() const { return m_answers; }

private:
    void ask(const learned::Question& question);
    void showIgnored(const QStringList& lines, const QSet<qsizetype>& used);

    std::unique_ptr<Ui::PasteDialog> m_ui;
    PasteAnswers m_answers;
};

} // namespace yendor::ui
