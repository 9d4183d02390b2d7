#pragma once

#include "ui/shell/tool.h"

namespace Ui {
class ErrataPage;
}

namespace yendor::ui {

inline constexpr auto errataPageId = "errata";

/// "Where the spoilers are wrong": each difference between a published document and its game, tool by tool.
class ErrataPage : public Page
{
    Q_OBJECT

public:
    ErrataPage(GameDocument& document, const QList<Tool>& tools);
    ~ErrataPage() override;

    /// `argument` is a topic.
    void open(const QString& argument) override;

protected:
    void refresh() override;
    void changeEvent(QEvent* event) override;

private:
    struct Entry {
        QString tool;
        Difference difference;
    };

    [[nodiscard]] QString rowHtml(qsizetype index) const;
    void showEntries();

    std::unique_ptr<Ui::ErrataPage> m_ui;
    QList<Entry> m_entries;
};

/// The page as a tool that the Help menu opens, with a search of the differences.
[[nodiscard]] Tool errataTool(const QList<Tool>& tools);

} // namespace yendor::ui
