#pragma once

#include "ui/shell/findings.h"

#include <QDialog>

#include <memory>
#include <vector>

namespace Ui {
class PasteDialog;
}

namespace yendor::ui {

class GameDocument;

/// Previews what the tools found in some game text and the lines that none used. Accepting adds it all as one undo
/// step.
class PasteDialog : public QDialog
{
    Q_OBJECT

public:
    /// `findings` is not empty.
    PasteDialog(GameDocument& document, const QStringList& lines, std::vector<std::unique_ptr<Findings>> findings,
                QWidget* parent = nullptr);
    ~PasteDialog() override;

    void accept() override;

signals:
    /// `destination` is that of the findings that used the most lines.
    void applied(const yendor::Link& destination, const QString& summary);

private:
    void showIgnored(const QStringList& lines);

    std::unique_ptr<Ui::PasteDialog> m_ui;
    GameDocument& m_document;
    QList<Findings*> m_findings;
};

} // namespace yendor::ui
