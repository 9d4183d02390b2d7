#pragma once

#include "ui/piety/scope.h"

#include <QComboBox>

namespace yendor::ui::pietypage {

/// Lets the player say what the game answered to an event. The answers that the ledger expects come first.
class ReplyBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ReplyBox(QWidget* parent = nullptr);

    /// Lists the answers to `row` if it follows `before`, and selects what the row has recorded.
    void showReplies(const Tracker& before, const Row& row);
    /// Empties and disables the box.
    void showNothing();
    /// Empty for "Not recorded".
    [[nodiscard]] Messages reply() const { return m_replies.value(currentIndex()); }

private:
    QList<Messages> m_replies;
};

} // namespace yendor::ui::pietypage
